BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE log (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	actor INTEGER, 
	about INTEGER, 
	who TEXT NOT NULL, 
	text TEXT NOT NULL, 
	op TEXT NOT NULL, 
	steps JSON, 
	undone BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "log" VALUES('7038bd71ff17',1,NULL,NULL,'GM','Started the table.','',NULL,0,'2026-12-31 12:38:53.000000');
INSERT INTO "log" VALUES('7038bd71ff17',2,NULL,NULL,'GM','Changed the settings. Table name Fantasy table → ป้อมมังกร; Methods Roll → Roll, Point buy and Array; Level 1 → 4; Rerolls per seat 0 → 20; Rolling commits on → off; Accept typed totals off → on; Array none → 15,14,13,12,12,11.','',NULL,0,'2026-12-31 12:38:53.000000');
INSERT INTO "log" VALUES('7038bd71ff17',3,1,1,'สมชาย (seat 1)','Joined.','',NULL,0,'2026-12-31 12:38:53.000000');
INSERT INTO "log" VALUES('7038bd71ff17',4,1,1,'สมชาย (seat 1)','Rolled 13, 7, 13, 7, 7, 14.','e4ead61cf78dce9f',NULL,0,'2026-12-31 12:38:53.000000');
INSERT INTO "log" VALUES('7038bd71ff17',5,1,1,'สมชาย (seat 1)','Rolled 14, 15, 7, 12, 12, 14.','83364b6f86f3c6bd',NULL,0,'2026-12-31 12:38:53.000000');
INSERT INTO "log" VALUES('7038bd71ff17',6,1,1,'สมชาย (seat 1)','Rolled 16, 10, 12, 15, 13, 12.','e96c5be466e6b637',NULL,0,'2026-12-31 12:38:53.000000');
INSERT INTO "log" VALUES('7038bd71ff17',7,1,1,'สมชาย (seat 1)','Rolled 10, 13, 14, 9, 12, 10.','06a7b7fb7cb6628b',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',8,1,1,'สมชาย (seat 1)','Rolled 16, 12, 14, 8, 13, 18.','36284293b4387f8a',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',9,1,1,'สมชาย (seat 1)','Rolled 15, 16, 9, 10, 11, 12.','2897361e68d60d3b',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',10,1,1,'สมชาย (seat 1)','Rolled 10, 12, 15, 13, 6, 10.','ddea8d66222398bc',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',11,1,1,'สมชาย (seat 1)','Rolled 12, 9, 15, 14, 18, 15.','b26081ab9e10c547',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',12,1,1,'สมชาย (seat 1)','Rolled 12, 14, 5, 9, 7, 12.','ee93b0c6d12dc40d',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',13,1,1,'สมชาย (seat 1)','Rolled 9, 11, 14, 8, 12, 6.','ccad55a80d5b1bb8',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',14,2,2,'Tom (seat 2)','Joined.','',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',15,2,2,'Tom (seat 2)','Typed in 15, 14, 13, 12, 10, 8.','c5c8d70581a91a44',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',16,3,3,'Zoë (seat 3)','Joined.','',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',17,4,4,'Gone (seat 4)','Joined.','',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',18,4,4,'Gone (seat 4)','Rolled 15, 15, 10, 13, 14, 14.','fba640c02f308fa1',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',19,NULL,4,'GM','Removed Gone (seat 4).','fc63427a40c5cf0c',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',20,NULL,NULL,'GM','Locked creation.','912c55b5bb87e802',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',21,NULL,2,'GM','Granted Tom (seat 2) a reroll.','d93c31cdad4a2193',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',22,NULL,2,'GM','Unlocked creation for Tom (seat 2).','d93c31cdad4a2193',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',23,NULL,2,'GM','Granted Tom (seat 2) a reroll.','5289a7869c383065',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',24,3,3,'Zoë (seat 3)','Zoë: Strength 16 → 4 (impaired 12).','db1132e5a283d987','{"3": [{}, {"str": 12}, {}, [], []]}',0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',25,NULL,2,'GM','Tom: Wisdom 14 → 16 (boost +2).','07de817d079656c2','{"2": [{}, {}, {"wis": 2}, [], []]}',1,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',26,NULL,NULL,'GM','Undo. Tom: Wisdom 16 → 14 (boost dropped).','644593198f6365db',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',27,NULL,1,'GM','อัศวิน: Dexterity 10 → 6 (impaired 4).','9f15386d1142020a','{"1": [{}, {"dex": 4}, {}, [], []]}',0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',28,NULL,NULL,'GM','End scene. อัศวิน: Dexterity 6 → 8 (healed 2). Zoë: Strength 4 → 10 (healed 6).','243a695f7d25fc27','{"1": [{}, {"dex": -2}, {}, [], []], "3": [{}, {"str": -6}, {}, [], []]}',0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',29,2,2,'Tom (seat 2)','Tom: Charisma 15 → 16 (+1 permanently).','89997fb522952833','{"2": [{"cha": 1}, {}, {}, [], []]}',0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',30,NULL,NULL,'GM','Raised the party to level 5.','95978041e1ff4966',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7038bd71ff17',31,NULL,NULL,'GM','Closed the table to new seats.','3952418f11581bec',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('0f4dfa3bf718',1,NULL,NULL,'GM','Started the table.','',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('0f4dfa3bf718',2,NULL,NULL,'GM','Changed the settings. Table name Full Plate table → Крепость; Methods Random set → Random set and Preset; One shared set off → on; Accept typed totals off → on.','',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('0f4dfa3bf718',3,1,1,'Mira (seat 1)','Joined.','',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('0f4dfa3bf718',4,1,NULL,'Mira (seat 1)','Rolled the shared set: 7, 15, 11, 9, 12, 11.','d1a756a4c21cc2eb',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('0f4dfa3bf718',5,NULL,NULL,'GM','Rolled the shared set: 10, 8, 11, 12, 12, 4.','a9540c9f4d4e662d',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('0f4dfa3bf718',6,2,2,'Jun (seat 2)','Joined.','',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('0f4dfa3bf718',7,2,2,'Jun (seat 2)','Rolled 30 on d100.','6fb6d4f8d63daa32',NULL,0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('0f4dfa3bf718',8,1,1,'Mira (seat 1)','Aldric: ไข้: −2 to Str and Dex skills.','9fc8459daea45ead','{"1": [{}, {}, {}, [["\u0e44\u0e02\u0e49", -2, ["str", "dex"]]], []]}',0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('0f4dfa3bf718',9,NULL,2,'GM','Jun: Curse: −1 to Cha skills.','2c2676870cd3c870','{"2": [{}, {}, {}, [["Curse", -1, ["cha"]]], []]}',0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('0f4dfa3bf718',10,2,2,'Jun (seat 2)','Jun: Curse removed.','8de72e66ba35c782','{"2": [{}, {}, {}, [], [["Curse", -1, ["cha"]]]]}',0,'2026-12-31 12:38:54.000000');
INSERT INTO "log" VALUES('7a97396e261e',1,NULL,NULL,'GM','Started the table.','',NULL,0,'2026-12-31 12:38:55.000000');
INSERT INTO "log" VALUES('7a97396e261e',2,NULL,NULL,'GM','Changed the settings. Table name PF1 table → Crown.','',NULL,0,'2026-12-31 12:38:55.000000');
INSERT INTO "log" VALUES('7a97396e261e',3,1,1,'Ann (seat 1)','Joined.','',NULL,0,'2026-12-31 12:38:55.000000');
INSERT INTO "log" VALUES('7a97396e261e',4,1,1,'Ann (seat 1)','Ann: Constitution damage 3.','104cc50947511046','{"1": [{}, {"con": 3}, {}, [], []]}',0,'2026-12-31 12:38:55.000000');
INSERT INTO "log" VALUES('7a97396e261e',5,NULL,NULL,'GM','Rest. Ann: Constitution healed 1.','92a1427ffa5d24ef','{"1": [{}, {"con": -1}, {}, [], []]}',0,'2026-12-31 12:38:55.000000');
INSERT INTO "log" VALUES('39cfcfcf9d6c',1,NULL,NULL,'GM','Started the table.','',NULL,0,'2026-12-31 12:38:55.000000');
INSERT INTO "log" VALUES('39cfcfcf9d6c',2,NULL,NULL,'GM','Changed the settings. Table name 5E table → Vale.','',NULL,0,'2026-12-31 12:38:55.000000');
INSERT INTO "log" VALUES('39cfcfcf9d6c',3,1,1,'Bo (seat 1)','Joined.','',NULL,0,'2026-12-31 12:38:55.000000');
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	key_hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	link TEXT NOT NULL, 
	percentile INTEGER, 
	typed_percentile INTEGER, 
	placings JSON NOT NULL, 
	unlocked BOOLEAN NOT NULL, 
	version INTEGER NOT NULL, 
	granted INTEGER NOT NULL, 
	joined DATETIME NOT NULL, 
	removed DATETIME, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('7038bd71ff17',1,'e9895d8af35a6c8307ffe13f4e3d8b0506eb6cff251948eaecc62e320e68c062','สมชาย','method=roll&name=%E0%B8%AD%E0%B8%B1%E0%B8%A8%E0%B8%A7%E0%B8%B4%E0%B8%99&species=dwarf&class=soldier&dex_impaired=2',NULL,NULL,'{"roll": "", "set 1": "str=7&dex=7&con=7&int=13&wis=13&cha=14", "set 2": "str=12&dex=12&con=14&int=14&wis=15&cha=7", "set 3": "str=12&dex=13&con=15&int=16&wis=10&cha=12", "set 4": "str=12&dex=13&con=14&int=9&wis=10&cha=10", "set 5": "str=16&dex=18&con=8&int=12&wis=13&cha=14", "set 6": "str=16&dex=9&con=10&int=11&wis=12&cha=15", "set 7": "str=6&dex=10&con=10&int=12&wis=13&cha=15", "set 8": "str=12&dex=14&con=15&int=15&wis=18&cha=9", "set 9": "str=9&dex=12&con=12&int=14&wis=5&cha=7", "set 10": "str=11&dex=12&con=14&int=6&wis=8&cha=9"}',0,30,0,'2026-12-31 12:38:53.000000',NULL);
INSERT INTO "seats" VALUES('7038bd71ff17',2,'350b614bcad5d97b19b20a38ee2abbbd061489badaff2df3d584d9e61ece0b91','Tom','method=roll&level_pick=con&cha_perm=1',NULL,NULL,'{"set 11": "str=8&dex=10&con=12&int=13&wis=14&cha=15"}',1,13,2,'2026-12-31 12:38:54.000000',NULL);
INSERT INTO "seats" VALUES('7038bd71ff17',3,'4d2d104df0fedf8d5bfef801f857b914ceee7a6db12d59c7d7b08a6d9da0ac1b','Zoë','method=buy&str_impaired=6',NULL,NULL,'{"array": "str=15&dex=13&con=14&int=12&wis=12&cha=11", "buy": "str=16&dex=14&con=12"}',0,11,0,'2026-12-31 12:38:54.000000',NULL);
INSERT INTO "seats" VALUES('7038bd71ff17',4,'f8a4dcb0fcc0f7875af142e12511810883ed3a35b1e6b7f029309f2f74d35659','Gone','method=roll',NULL,NULL,'{"set 12": ""}',0,9,0,'2026-12-31 12:38:54.000000','2026-12-31 12:38:54.000000');
INSERT INTO "seats" VALUES('0f4dfa3bf718',1,'7f86cb2a11d91f73d2d9b6f92545e43b54ef787d1f8be6b63d2dd15b5d2135f7','Mira','method=roll&name=Aldric&species=elf&condition=%E0%B9%84%E0%B8%82%E0%B9%89:-2:str,dex',NULL,NULL,'{"roll": "", "set 1": "str=15&dex=12&con=11&int=11&wis=9&cha=7", "set 2": "str=12&dex=12&con=10&int=11&wis=8&cha=4"}',0,6,0,'2026-12-31 12:38:54.000000',NULL);
INSERT INTO "seats" VALUES('0f4dfa3bf718',2,'05e77e63807e8a87748e6786414fb5dbd7935007d5d7ecb41c5049e15f1aa032','Jun','method=array',30,NULL,'{"array": ""}',0,4,0,'2026-12-31 12:38:54.000000',NULL);
INSERT INTO "seats" VALUES('7a97396e261e',1,'52bdae3fa0a235eb4edf4e28f44ededcad8dbf3ffc140b3ed81bd8f484f89242','Ann','method=buy&class=fighter&level_pick=str&level_pick=con&con_impaired=2',NULL,NULL,'{"buy": "str=16&con=14"}',0,2,0,'2026-12-31 12:38:55.000000',NULL);
INSERT INTO "seats" VALUES('39cfcfcf9d6c',1,'779f39d06580f6bb28ff59dfc58f08bdad0b6bd17245937fcac59b6b4ca647c4','Bo','method=buy&class=fighter&level_pick=str&level_pick=str&level_pick=&level_pick=&level_pick=con&level_pick=con',NULL,NULL,'{"buy": "str=15&con=13"}',0,1,0,'2026-12-31 12:38:55.000000',NULL);
CREATE TABLE sets (
	id INTEGER NOT NULL, 
	table_id TEXT NOT NULL, 
	seat INTEGER, 
	terms TEXT NOT NULL, 
	rolls TEXT NOT NULL, 
	typed BOOLEAN NOT NULL, 
	imported BOOLEAN NOT NULL, 
	thrown_back INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "sets" VALUES(1,'7038bd71ff17',1,'dice=4d6kh3&order=assign&count=6','3-2-4-6,1-1-5-1,3-5-1-5,2-1-1-4,4-1-2-1,5-4-1-5',0,0,0,'2026-12-31 12:38:53.000000');
INSERT INTO "sets" VALUES(2,'7038bd71ff17',1,'dice=4d6kh3&order=assign&count=6','1-2-6-6,5-1-5-5,4-1-2-1,5-2-3-4,2-5-1-5,3-5-6-2',0,0,0,'2026-12-31 12:38:53.000000');
INSERT INTO "sets" VALUES(3,'7038bd71ff17',1,'dice=4d6kh3&order=assign&count=6','1-5-5-6,2-3-1-5,6-1-5-1,5-2-4-6,5-4-3-4,5-4-3-3',0,0,0,'2026-12-31 12:38:53.000000');
INSERT INTO "sets" VALUES(4,'7038bd71ff17',1,'dice=4d6kh3&order=assign&count=6','2-2-6-2,1-5-3-5,4-3-6-4,3-5-1-1,5-4-2-3,2-4-4-1',0,0,0,'2026-12-31 12:38:54.000000');
INSERT INTO "sets" VALUES(5,'7038bd71ff17',1,'dice=4d6kh3&order=assign&count=6','6-1-5-5,3-3-6-3,5-4-5-4,1-1-3-4,6-6-1-1,6-6-3-6',0,0,0,'2026-12-31 12:38:54.000000');
INSERT INTO "sets" VALUES(6,'7038bd71ff17',1,'dice=4d6kh3&order=assign&count=6','5-6-4-3,6-4-6-3,1-4-3-2,5-1-4-1,2-3-2-6,2-4-4-4',0,0,0,'2026-12-31 12:38:54.000000');
INSERT INTO "sets" VALUES(7,'7038bd71ff17',1,'dice=4d6kh3&order=assign&count=6','1-2-4-4,5-3-2-4,5-3-6-4,3-6-4-2,2-1-2-2,2-6-2-1',0,0,0,'2026-12-31 12:38:54.000000');
INSERT INTO "sets" VALUES(8,'7038bd71ff17',1,'dice=4d6kh3&order=assign&count=6','4-5-2-3,3-1-2-4,5-3-5-5,3-2-6-5,5-6-6-6,1-4-6-5',0,0,0,'2026-12-31 12:38:54.000000');
INSERT INTO "sets" VALUES(9,'7038bd71ff17',1,'dice=4d6kh3&order=assign&count=6','4-4-4-4,1-4-6-4,1-2-1-2,4-2-1-3,5-1-1-1,5-2-5-1',0,0,0,'2026-12-31 12:38:54.000000');
INSERT INTO "sets" VALUES(10,'7038bd71ff17',1,'dice=4d6kh3&order=assign&count=6','3-5-1-1,2-5-4-2,6-3-3-5,3-4-1-1,4-4-4-4,3-1-2-1',0,0,0,'2026-12-31 12:38:54.000000');
INSERT INTO "sets" VALUES(11,'7038bd71ff17',2,'dice=4d6kh3&order=assign&count=6','15,14,13,12,10,8',1,0,0,'2026-12-31 12:38:54.000000');
INSERT INTO "sets" VALUES(12,'7038bd71ff17',4,'dice=4d6kh3&order=assign&count=6','6-3-6-3,4-6-2-5,1-2-5-3,2-6-5-1,5-3-6-1,6-3-5-3',0,0,0,'2026-12-31 12:38:54.000000');
INSERT INTO "sets" VALUES(13,'0f4dfa3bf718',NULL,'dice=3d6&order=assign&count=6','2-3-2,5-5-5,3-6-2,5-2-2,4-6-2,2-5-4',0,0,0,'2026-12-31 12:38:54.000000');
INSERT INTO "sets" VALUES(14,'0f4dfa3bf718',NULL,'dice=3d6&order=assign&count=6','3-6-1,1-3-4,3-2-6,5-3-4,6-3-3,1-2-1',0,0,0,'2026-12-31 12:38:54.000000');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	gm_hash TEXT NOT NULL, 
	invite TEXT NOT NULL, 
	starter TEXT NOT NULL, 
	name TEXT NOT NULL, 
	link TEXT NOT NULL, 
	allowed TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	level INTEGER NOT NULL, 
	rerolls INTEGER NOT NULL, 
	shared BOOLEAN NOT NULL, 
	commits BOOLEAN NOT NULL, 
	typed BOOLEAN NOT NULL, 
	closed BOOLEAN NOT NULL, 
	locked_at INTEGER, 
	started DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('7038bd71ff17','25514a51af3e334d8f6a6fa04ca229c82df243fcb9ce92b77524064cf58c6395','LmGaGSiZic4g4CZkDg1E7n_-','12ca17b49af22894','ป้อมมังกร','method=roll&array=15,14,13,12,12,11','roll,buy,array',43,5,20,0,0,1,1,4,'2026-12-31 12:38:53.000000');
INSERT INTO "tables" VALUES('0f4dfa3bf718','66ed501fa15df97992c9f757be74fd6819d8003afd20be4b8e48450f5465fbeb','8dzHPOBHFD_vgCDHGmDAsGW-','12ca17b49af22894','Крепость','game=fullplate&exceptional=on','roll,array',11,1,0,1,1,1,0,NULL,'2026-12-31 12:38:54.000000');
INSERT INTO "tables" VALUES('7a97396e261e','47566e155f79621e7d7124cd6a13fe8a2fc70e5452f4cd0f62c70672a059b025','-VnrSKFnbUpVc2NYyCT8TWJ_','12ca17b49af22894','Crown','game=pf1&budget=20','buy',4,8,0,0,1,0,0,NULL,'2026-12-31 12:38:55.000000');
INSERT INTO "tables" VALUES('39cfcfcf9d6c','14a6faa5a2be80dbc024b8e664b15c9e523930fbf304938686adc49b29914105','MzPPldnrfwClMzjKCc-Tynw_','12ca17b49af22894','Vale','game=5e','buy',3,8,0,0,1,0,0,NULL,'2026-12-31 12:38:55.000000');
CREATE INDEX tables_by_starter ON tables (starter, started);
CREATE INDEX ix_sets_table_id ON sets (table_id);
CREATE INDEX log_by_op ON log (table_id, op);
COMMIT;
