BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE "log" (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	actor INTEGER, 
	about INTEGER, 
	who TEXT NOT NULL, 
	text TEXT NOT NULL, 
	steps JSON, 
	undone BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	kind VARCHAR(20) DEFAULT 'import' NOT NULL, 
	undo_stack INTEGER, results JSON, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "log" VALUES('cc22bbfc7547',1,NULL,NULL,'GM','Started the table. Brought Vex, with the scores marked as typed in.',NULL,0,'2026-12-31 22:21:53.000000','table',0,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',2,NULL,NULL,'GM','Changed the settings. Table name 5E table → The Sunless Vale; Methods Random generation → Random generation, Point cost and Typed in; House rules changed; Accept typed totals off → on; Players see each other’s figures off → on.',NULL,0,'2026-12-31 22:21:53.000000','settings',0,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',3,2,2,'Ann (seat 2)','Joined.',NULL,0,'2026-12-31 22:21:53.000000','seat',NULL,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',4,2,2,'Ann (seat 2)','Tordek: Rolled 10 on the d10 of level 2 and 5 on the d10 of level 3.',NULL,0,'2026-12-31 22:21:53.000000','dice',NULL,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',5,3,3,'Bo (seat 3)','Joined. Brought Lia, with the scores marked as typed in.',NULL,0,'2026-12-31 22:21:53.000000','seat',NULL,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',6,4,4,'Cy (seat 4)','Joined.',NULL,0,'2026-12-31 22:21:53.000000','seat',NULL,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',7,4,4,'Cy (seat 4)','Typed in 14, 10, 14, 8, 16, 12.',NULL,0,'2026-12-31 22:21:54.000000','dice',NULL,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',8,4,4,'Cy (seat 4)','Eberk: Hit dice, level 2, none → 6.',NULL,0,'2026-12-31 22:21:54.000000','build',NULL,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',9,4,4,'Cy (seat 4)','Eberk: Hit dice, level 3, none → 4.',NULL,0,'2026-12-31 22:21:54.000000','build',NULL,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',10,4,4,'Cy (seat 4)','Eberk: Skill 1 none → Medicine.',NULL,0,'2026-12-31 22:21:54.000000','build',NULL,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',11,NULL,NULL,'GM','Locked creation.',NULL,0,'2026-12-31 22:21:54.000000','lock',0,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',12,2,2,'Ann (seat 2)','Tordek: Armor: none → Chain mail.','{"seats": {"2": {"added": [["armor", "chain-mail"]]}}}',0,'2026-12-31 22:21:54.000000','play',2,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',13,2,2,'Ann (seat 2)','Tordek: Shield: none → Shield.','{"seats": {"2": {"added": [["shield", "shield"]]}}}',0,'2026-12-31 22:21:54.000000','play',2,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',14,NULL,NULL,'GM','Vex: Hit points 21 → 14. Tordek: Hit points 31 → 24. Lia: Hit points 19 → 12. Eberk: Hit points 24 → 17.','{"seats": {"1": {"amounts": {"hit_points_lost": 7}}, "2": {"amounts": {"hit_points_lost": 7}}, "3": {"amounts": {"hit_points_lost": 7}}, "4": {"amounts": {"hit_points_lost": 7}}}}',0,'2026-12-31 22:21:54.000000','play',0,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',15,2,2,'Ann (seat 2)','Tordek: Hit die: 3 typed for the d10 + 2 Constitution. Hit points 24 → 29. Hit dice left: 2.','{"seats": {"2": {"amounts": {"hit_points_lost": -5, "hit_dice_spent": 1}}}}',0,'2026-12-31 22:21:54.000000','play',2,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',16,NULL,NULL,'GM','Long rest. Vex: Hit points 14 → 21. Tordek: Hit points 29 → 31. Hit dice left: 3. Lia: Hit points 12 → 19. Eberk: Hit points 17 → 24.','{"seats": {"1": {"amounts": {"hit_points_lost": -7}}, "2": {"amounts": {"hit_points_lost": -2, "hit_dice_spent": -1}}, "3": {"amounts": {"hit_points_lost": -7}}, "4": {"amounts": {"hit_points_lost": -7}}}}',0,'2026-12-31 22:21:54.000000','scene',0,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',17,NULL,NULL,'GM','Raised the party to level 4.','{"level": {"before": 3, "after": 4, "locked_at": 3}}',0,'2026-12-31 22:21:54.000000','level',0,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',18,2,2,'Ann (seat 2)','Tordek: Level 4 +1, none → A feat instead.',NULL,0,'2026-12-31 22:21:54.000000','build',NULL,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',19,2,2,'Ann (seat 2)','Tordek: Feats, level 4, none → Alert.',NULL,0,'2026-12-31 22:21:54.000000','build',NULL,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',20,2,2,'Ann (seat 2)','Tordek: Rolled 6 on the d10 of level 4.',NULL,0,'2026-12-31 22:21:54.000000','dice',NULL,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',21,4,4,'Cy (seat 4)','Eberk: Level 4 +1, none → Wisdom.',NULL,0,'2026-12-31 22:21:54.000000','build',NULL,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',22,4,4,'Cy (seat 4)','Eberk: Level 4 +1, none → Wisdom.',NULL,0,'2026-12-31 22:21:55.000000','build',NULL,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',23,NULL,NULL,'GM','Initiative: Vex 24 = 17 on the d20 + 5 Dexterity + 2 Alert; Lia 17 = 15 on the d20 + 2 Dexterity; Tordek 2 = 1 on the d20 + 1 Dexterity.',NULL,0,'2026-12-31 22:21:55.000000','initiative',NULL,'{"label": "Turn order", "secret": false, "in_order": [{"seat": 1, "name": "Vex", "figure": 7, "total": 24, "working": "17 on the d20 + 5 Dexterity + 2 Alert"}, {"seat": 3, "name": "Lia", "figure": 2, "total": 17, "working": "15 on the d20 + 2 Dexterity"}, {"seat": 2, "name": "Tordek", "figure": 1, "total": 2, "working": "1 on the d20 + 1 Dexterity"}]}');
INSERT INTO "log" VALUES('cc22bbfc7547',24,4,4,'Cy (seat 4)','Eberk: Initiative: 8 = 8 on the d20 + 0 Dexterity.',NULL,0,'2026-12-31 22:21:55.000000','initiative',NULL,'{"label": "Turn order", "secret": false, "in_order": [{"seat": 1, "name": "Vex", "figure": 7, "total": 24, "working": "17 on the d20 + 5 Dexterity + 2 Alert"}, {"seat": 3, "name": "Lia", "figure": 2, "total": 17, "working": "15 on the d20 + 2 Dexterity"}, {"seat": 4, "name": "Eberk", "figure": 0, "total": 8, "working": "8 on the d20 + 0 Dexterity"}, {"seat": 2, "name": "Tordek", "figure": 1, "total": 2, "working": "1 on the d20 + 1 Dexterity"}]}');
INSERT INTO "log" VALUES('cc22bbfc7547',25,NULL,NULL,'GM','Perception, in secret: Eberk 16 = 12 on the d20 + 4 Wisdom; Tordek 7 = 6 on the d20 + 1 Wisdom; Lia 5 = 4 on the d20 + 1 Wisdom; Vex 4 = 2 on the d20 + 0 Wisdom + 2 Proficiency.',NULL,0,'2026-12-31 22:21:55.000000','secret_check',NULL,'{"label": "Perception", "secret": true, "in_order": [{"seat": 4, "name": "Eberk", "figure": 4, "total": 16, "working": "12 on the d20 + 4 Wisdom"}, {"seat": 2, "name": "Tordek", "figure": 1, "total": 7, "working": "6 on the d20 + 1 Wisdom"}, {"seat": 3, "name": "Lia", "figure": 1, "total": 5, "working": "4 on the d20 + 1 Wisdom"}, {"seat": 1, "name": "Vex", "figure": 2, "total": 4, "working": "2 on the d20 + 0 Wisdom + 2 Proficiency"}]}');
INSERT INTO "log" VALUES('cc22bbfc7547',26,NULL,NULL,'GM','Dexterity save: Vex 23 = 16 on the d20 + 5 Dexterity + 2 Proficiency; Eberk 18 = 18 on the d20 + 0 Dexterity; Lia 15 = 13 on the d20 + 2 Dexterity; Tordek 9 = 8 on the d20 + 1 Dexterity.',NULL,0,'2026-12-31 22:21:55.000000','group_check',NULL,'{"label": "Dexterity save", "secret": false, "in_order": [{"seat": 1, "name": "Vex", "figure": 7, "total": 23, "working": "16 on the d20 + 5 Dexterity + 2 Proficiency"}, {"seat": 4, "name": "Eberk", "figure": 0, "total": 18, "working": "18 on the d20 + 0 Dexterity"}, {"seat": 3, "name": "Lia", "figure": 2, "total": 15, "working": "13 on the d20 + 2 Dexterity"}, {"seat": 2, "name": "Tordek", "figure": 1, "total": 9, "working": "8 on the d20 + 1 Dexterity"}]}');
INSERT INTO "log" VALUES('cc22bbfc7547',27,2,2,'Ann (seat 2)','Tordek: Athletics: 21 = 19 on the d20 (4 and 19, with advantage) + 2 Strength.',NULL,0,'2026-12-31 22:21:55.000000','check',NULL,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',28,2,2,'Ann (seat 2)','Tordek: Temporary hit points 0 → 5.','{"seats": {"2": {"amounts": {"temp_hp": 5}}}}',0,'2026-12-31 22:21:55.000000','play',2,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',29,NULL,NULL,'GM','Vex: Hit points 27 → 19. Tordek: Temporary hit points 5 → 0. Hit points 39 → 36.','{"seats": {"1": {"amounts": {"hit_points_lost": 8}}, "2": {"amounts": {"hit_points_lost": 3, "temp_hp": -5}}}}',0,'2026-12-31 22:21:55.000000','play',0,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',30,2,2,'Ann (seat 2)','Tordek: Hit die: 1 typed for the d10 + 2 Constitution. Hit points 36 → 39. Hit dice left: 3.','{"seats": {"2": {"amounts": {"hit_points_lost": -3, "hit_dice_spent": 1}}}}',0,'2026-12-31 22:21:55.000000','play',2,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',31,NULL,4,'GM','Eberk: Shield of Faith added: Armor Class +2.','{"seats": {"4": {"added": [["temporary", "Shield of Faith:armor_class:2"], ["ends_with_scene", "Shield of Faith"]]}}}',0,'2026-12-31 22:21:55.000000','play',0,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',32,NULL,4,'GM','Eberk: Hit points 31 → 0. Now dying.','{"seats": {"4": {"amounts": {"hit_points_lost": 31}}}}',0,'2026-12-31 22:21:55.000000','play',0,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',33,4,4,'Cy (seat 4)','Eberk: Death save: 8 on the d20. Death saves: 0 passed, 1 failed.','{"seats": {"4": {"amounts": {"death_fails": 1}}}}',0,'2026-12-31 22:21:55.000000','rolled_play',4,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',34,4,4,'Cy (seat 4)','Eberk: Now stable.','{"seats": {"4": {"amounts": {"death_fails": -1}, "added": [["stable", "on"]]}}}',0,'2026-12-31 22:21:55.000000','play',4,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',35,NULL,3,'GM','Lia: Hit points 24 → 0. Now dying.','{"seats": {"3": {"amounts": {"hit_points_lost": 24}}}}',0,'2026-12-31 22:21:55.000000','play',0,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',36,3,3,'Bo (seat 3)','Lia: Death saves: 1 passed, 0 failed.','{"seats": {"3": {"amounts": {"death_saves": 1}}}}',0,'2026-12-31 22:21:56.000000','play',3,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',37,3,3,'Bo (seat 3)','Lia: Death saves: 1 passed, 1 failed.','{"seats": {"3": {"amounts": {"death_fails": 1}}}}',0,'2026-12-31 22:21:56.000000','play',3,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',38,NULL,1,'GM','Vex: Temporary hit points 0 → 4.','{"seats": {"1": {"amounts": {"temp_hp": 4}}}}',0,'2026-12-31 22:21:56.000000','play',0,NULL);
INSERT INTO "log" VALUES('cc22bbfc7547',39,NULL,1,'GM','Vex: Armor: Leather → Studded leather.','{"seats": {"1": {"added": [["armor", "studded-leather"]], "removed": [["armor", "leather"]]}}}',0,'2026-12-31 22:21:56.000000','play',0,NULL);
INSERT INTO "log" VALUES('bf4949503abb',1,NULL,NULL,'GM','Started the table.',NULL,0,'2026-12-31 22:21:56.000000','table',0,NULL);
INSERT INTO "log" VALUES('bf4949503abb',2,NULL,NULL,'GM','Changed the settings. Table name 5E table → Корона; Methods Random generation and Standard array → Random generation, Point cost and Standard array; Rerolls per seat 0 → 1; Anyone’s set off → on.',NULL,0,'2026-12-31 22:21:56.000000','settings',0,NULL);
INSERT INTO "log" VALUES('bf4949503abb',3,1,1,'Ann (seat 1)','Joined.',NULL,0,'2026-12-31 22:21:56.000000','seat',NULL,NULL);
INSERT INTO "log" VALUES('bf4949503abb',4,1,1,'Ann (seat 1)','Rolled 17, 12, 10, 7, 13, 17; and 10, 11, 14, 12, 10, 16.',NULL,0,'2026-12-31 22:21:56.000000','dice',NULL,NULL);
INSERT INTO "log" VALUES('bf4949503abb',5,1,1,'Ann (seat 1)','Kept 17, 12, 10, 7, 13, 17.',NULL,0,'2026-12-31 22:21:56.000000','dice',NULL,NULL);
INSERT INTO "log" VALUES('bf4949503abb',6,NULL,NULL,'GM','Changed the settings. PF1: roll 4d6 (best 3) six times, again if they total under 72, and place them freely; keep any one of 2 such sets; you may then take the array instead; or spend 15 points on scores from 7 to 18; or assign 15, 14, 13, 12, 10, 8. Level 6, 1 reroll each, keep any set that the party rolled. Ann (seat 1): There is no place for what was picked at level 4 (Strength) and level 6 (Dexterity, Constitution). Those picks return if you change back.',NULL,0,'2026-12-31 22:21:57.000000','settings',0,NULL);
INSERT INTO "log" VALUES('bf4949503abb',7,2,2,'Bo (seat 2)','Joined.',NULL,0,'2026-12-31 22:21:57.000000','seat',NULL,NULL);
INSERT INTO "log" VALUES('bf4949503abb',8,2,2,'Bo (seat 2)','Rolled 17, 10, 9, 12, 13, 16; and 11, 11, 13, 9, 15, 14.',NULL,0,'2026-12-31 22:21:57.000000','dice',NULL,NULL);
INSERT INTO "log" VALUES('bf4949503abb',9,2,2,'Bo (seat 2)','Kept 10, 11, 14, 12, 10, 16, which Ann (seat 1) rolled.',NULL,0,'2026-12-31 22:21:57.000000','dice',NULL,NULL);
INSERT INTO "log" VALUES('bf4949503abb',10,3,3,'Cy (seat 3)','Joined.',NULL,0,'2026-12-31 22:21:58.000000','seat',NULL,NULL);
INSERT INTO "log" VALUES('bf4949503abb',11,4,4,'Di (seat 4)','Joined.',NULL,0,'2026-12-31 22:21:58.000000','seat',NULL,NULL);
INSERT INTO "log" VALUES('bf4949503abb',12,4,4,'Di (seat 4)','Rolled 12, 17, 16, 12, 14, 12; and 15, 12, 16, 13, 11, 10.',NULL,0,'2026-12-31 22:21:58.000000','dice',NULL,NULL);
INSERT INTO "log" VALUES('bf4949503abb',13,NULL,4,'GM','Removed Di (seat 4).',NULL,0,'2026-12-31 22:21:58.000000','seat',0,NULL);
INSERT INTO "log" VALUES('bf4949503abb',14,1,1,'Ann (seat 1)','Took this seat on a new device (9524).',NULL,0,'2026-12-31 22:21:58.000000','seat',NULL,NULL);
INSERT INTO "log" VALUES('bf4949503abb',15,NULL,1,'GM','Accepted the new device (9524) of Ann (seat 1).',NULL,0,'2026-12-31 22:21:58.000000','seat',0,NULL);
INSERT INTO "log" VALUES('bf4949503abb',16,2,2,'Bo (seat 2)','Took this seat on a new device (5011).',NULL,0,'2026-12-31 22:21:59.000000','seat',NULL,NULL);
INSERT INTO "log" VALUES('bf4949503abb',17,NULL,NULL,'GM','Replaced the invite link. The old one no longer works.',NULL,0,'2026-12-31 22:21:59.000000','links',0,NULL);
INSERT INTO "log" VALUES('bf4949503abb',18,NULL,NULL,'GM','Locked creation.',NULL,0,'2026-12-31 22:21:59.000000','lock',0,NULL);
INSERT INTO "log" VALUES('bf4949503abb',19,NULL,1,'GM','Granted Ann (seat 1) a reroll, and unlocked the seat.',NULL,0,'2026-12-31 22:21:59.000000','grant',0,NULL);
INSERT INTO "log" VALUES('bf4949503abb',20,NULL,3,'GM','Unlocked creation for Cy (seat 3).',NULL,0,'2026-12-31 22:21:59.000000','lock',0,NULL);
INSERT INTO "log" VALUES('bf4949503abb',21,3,3,'Cy (seat 3)','Kyra: Age none → Middle age.',NULL,0,'2026-12-31 22:21:59.000000','build',NULL,NULL);
INSERT INTO "log" VALUES('bf4949503abb',22,2,2,'Bo (seat 2)','Amiri: Armor: none → Hide.','{"seats": {"2": {"added": [["armor", "hide"]]}}}',0,'2026-12-31 22:21:59.000000','play',2,NULL);
INSERT INTO "log" VALUES('bf4949503abb',23,2,2,'Bo (seat 2)','Amiri: Rage added: Strength +4 morale, Constitution +4 morale, Will +2 morale, Armor Class −2. Hit points 59 → 71.','{"seats": {"2": {"added": [["temporary", "Rage:str:4:morale\nRage:con:4:morale\nRage:will:2:morale\nRage:armor_class:-2"], ["ends_with_scene", "Rage"]]}}}',0,'2026-12-31 22:21:59.000000','play',2,NULL);
INSERT INTO "log" VALUES('bf4949503abb',24,NULL,2,'GM','Amiri: Hit points 71 → 51.','{"seats": {"2": {"amounts": {"hit_points_lost": 20}}}}',0,'2026-12-31 22:21:59.000000','play',0,NULL);
INSERT INTO "log" VALUES('bf4949503abb',25,NULL,NULL,'GM','End scene. Amiri: Rage switched off. Hit points 51 → 39.','{"seats": {"2": {"added": [["off", "Rage"]]}}}',0,'2026-12-31 22:21:59.000000','scene',0,NULL);
INSERT INTO "log" VALUES('bf4949503abb',26,1,1,'Ann (seat 1)','Valeros: Armor: none → My own….','{"seats": {"1": {"added": [["armor", "own"]]}}}',0,'2026-12-31 22:22:00.000000','play',1,NULL);
INSERT INTO "log" VALUES('bf4949503abb',27,1,1,'Ann (seat 1)','Valeros: Its name: none → Elven chain.','{"seats": {"1": {"added": [["armor_name", "Elven chain"]]}}}',0,'2026-12-31 22:22:00.000000','play',1,NULL);
INSERT INTO "log" VALUES('bf4949503abb',28,1,1,'Ann (seat 1)','Valeros: Armor''s AC: none → 6.','{"seats": {"1": {"amounts": {"armor_ac": 6}}}}',0,'2026-12-31 22:22:00.000000','play',1,NULL);
INSERT INTO "log" VALUES('bf4949503abb',29,1,1,'Ann (seat 1)','Valeros: Most from Dexterity: none → 4.','{"seats": {"1": {"added": [["armor_dex", "4"]]}}}',0,'2026-12-31 22:22:00.000000','play',1,NULL);
INSERT INTO "log" VALUES('bf4949503abb',30,1,1,'Ann (seat 1)','Valeros: Cloak added: All saves +2 resistance.','{"seats": {"1": {"added": [["effect", "Cloak:saves:2:resistance"]]}}}',0,'2026-12-31 22:22:00.000000','play',1,NULL);
INSERT INTO "log" VALUES('bf4949503abb',31,1,1,'Ann (seat 1)','Valeros: Cloak switched off.','{"seats": {"1": {"added": [["off", "Cloak"]]}}}',0,'2026-12-31 22:22:01.000000','play',1,NULL);
INSERT INTO "log" VALUES('bf4949503abb',32,NULL,NULL,'GM','Valeros: Dexterity damage 4. Amiri: Dexterity damage 4.','{"seats": {"1": {"amounts": {"dex_impaired": 4}}, "2": {"amounts": {"dex_impaired": 4}}}}',0,'2026-12-31 22:22:01.000000','play',0,NULL);
INSERT INTO "log" VALUES('bf4949503abb',33,3,3,'Cy (seat 3)','Kyra: Strength 11 → 9 (−2 permanently).','{"seats": {"3": {"amounts": {"str_perm": -2}}}}',0,'2026-12-31 22:22:01.000000','play',3,NULL);
INSERT INTO "log" VALUES('bf4949503abb',34,3,3,'Cy (seat 3)','Kyra: Hit points 34 → 31.','{"seats": {"3": {"amounts": {"hit_points_lost": 3}}}}',1,'2026-12-31 22:22:01.000000','play',NULL,NULL);
INSERT INTO "log" VALUES('bf4949503abb',35,3,NULL,'Cy (seat 3)','Undo. Kyra: Hit points 31 → 34.',NULL,0,'2026-12-31 22:22:01.000000','undo',NULL,NULL);
INSERT INTO "log" VALUES('bf4949503abb',36,3,3,'Cy (seat 3)','Kyra: Charisma bonus +2.','{"seats": {"3": {"amounts": {"cha_boost": 2}}}}',0,'2026-12-31 22:22:02.000000','play',3,NULL);
INSERT INTO "log" VALUES('bf4949503abb',37,NULL,NULL,'GM','Closed the table to new seats.',NULL,0,'2026-12-31 22:22:02.000000','table',0,NULL);
INSERT INTO "log" VALUES('bf4949503abb',38,3,3,'Cy (seat 3)','Asked for this seat on a new device (5639).',NULL,0,'2026-12-31 22:22:02.000000','seat',NULL,NULL);
INSERT INTO "log" VALUES('bf4949503abb',39,NULL,NULL,'GM','Raised the party to level 7.','{"level": {"before": 6, "after": 7, "locked_at": 6}}',0,'2026-12-31 22:22:02.000000','level',0,NULL);
INSERT INTO "log" VALUES('5cbc6002b487',1,NULL,NULL,'GM','Started the table.',NULL,0,'2026-12-31 22:22:03.000000','table',0,NULL);
INSERT INTO "log" VALUES('5cbc6002b487',2,NULL,NULL,'GM','Changed the settings. Table name Full Plate table → ป้อมมังกร; Methods Random set → Random set and Preset; One shared set off → on; Rolling commits on → off; Accept typed totals off → on.',NULL,0,'2026-12-31 22:22:03.000000','settings',0,NULL);
INSERT INTO "log" VALUES('5cbc6002b487',3,1,1,'Ann (seat 1)','Joined.',NULL,0,'2026-12-31 22:22:03.000000','seat',NULL,NULL);
INSERT INTO "log" VALUES('5cbc6002b487',4,1,NULL,'Ann (seat 1)','Rolled the shared set: 13, 13, 12, 15, 13, 16.',NULL,0,'2026-12-31 22:22:03.000000','dice',NULL,NULL);
INSERT INTO "log" VALUES('5cbc6002b487',5,2,2,'Bo (seat 2)','Joined.',NULL,0,'2026-12-31 22:22:04.000000','seat',NULL,NULL);
INSERT INTO "log" VALUES('5cbc6002b487',6,2,2,'Bo (seat 2)','Rolled 35 on d100.',NULL,0,'2026-12-31 22:22:04.000000','dice',NULL,NULL);
INSERT INTO "log" VALUES('5cbc6002b487',7,2,2,'Bo (seat 2)','Aldric: Percentile roll 35 → 76.',NULL,0,'2026-12-31 22:22:04.000000','build',NULL,NULL);
INSERT INTO "log" VALUES('5cbc6002b487',8,1,1,'Ann (seat 1)','Nim: ไข้: −2 to Str and Dex skills.','{"seats": {"1": {"added": [["condition", "\u0e44\u0e02\u0e49:-2:str,dex"]]}}}',0,'2026-12-31 22:22:04.000000','play',1,NULL);
INSERT INTO "log" VALUES('5cbc6002b487',9,2,2,'Bo (seat 2)','Aldric: Curse: −1 to Cha skills.','{"seats": {"2": {"added": [["condition", "Curse:-1:cha"]]}}}',0,'2026-12-31 22:22:04.000000','play',2,NULL);
INSERT INTO "log" VALUES('5cbc6002b487',10,2,2,'Bo (seat 2)','Aldric: Curse removed.','{"seats": {"2": {"removed": [["condition", "Curse:-1:cha"]]}}}',0,'2026-12-31 22:22:04.000000','play',2,NULL);
INSERT INTO "log" VALUES('5cbc6002b487',11,2,2,'Bo (seat 2)','Aldric: Health 8 → 5.','{"seats": {"2": {"amounts": {"hit_points_lost": 3}}}}',0,'2026-12-31 22:22:04.000000','play',2,NULL);
INSERT INTO "log" VALUES('5cbc6002b487',12,NULL,NULL,'The server’s host','Issued a new GM link.',NULL,0,'2026-12-31 22:22:05.000000','host',NULL,NULL);
INSERT INTO "log" VALUES('5cbc6002b487',13,1,1,'Ann (seat 1)','Nim: Health 6 → 4.','{"seats": {"1": {"amounts": {"hit_points_lost": 2}}}}',0,'2026-12-31 22:22:05.000000','play',1,NULL);
INSERT INTO "log" VALUES('5ad2a4f87d91',1,NULL,NULL,'GM','Started the table.',NULL,0,'2026-12-31 22:22:05.000000','table',0,NULL);
INSERT INTO "log" VALUES('5ad2a4f87d91',2,NULL,NULL,'GM','Changed the settings. Table name Barrow Deep table → The Barrow.',NULL,0,'2026-12-31 22:22:05.000000','settings',0,NULL);
INSERT INTO "log" VALUES('5ad2a4f87d91',3,1,1,'Ann (seat 1)','Joined.',NULL,0,'2026-12-31 22:22:05.000000','seat',NULL,NULL);
INSERT INTO "log" VALUES('5ad2a4f87d91',4,1,1,'Ann (seat 1)','Rolled 9, 11, 13, 10, 13, 8.',NULL,0,'2026-12-31 22:22:05.000000','dice',NULL,NULL);
INSERT INTO "log" VALUES('5ad2a4f87d91',5,1,1,'Ann (seat 1)','Hob: Grit 21 → 17.','{"seats": {"1": {"amounts": {"damage.grit": 4}}}}',0,'2026-12-31 22:22:06.000000','play',1,NULL);
INSERT INTO "log" VALUES('5ad2a4f87d91',6,NULL,NULL,'GM','Imported the table. All earlier lines came from the file.',NULL,0,'2026-12-31 22:22:06.000000','import',NULL,NULL);
INSERT INTO "log" VALUES('5ad2a4f87d91',7,NULL,1,'GM','Made a new link for Ann (seat 1).',NULL,0,'2026-12-31 22:22:06.000000','seat',0,NULL);
INSERT INTO "log" VALUES('5ad2a4f87d91',8,2,2,'Bo (seat 2)','Joined.',NULL,0,'2026-12-31 22:22:06.000000','seat',NULL,NULL);
INSERT INTO "log" VALUES('5ad2a4f87d91',9,2,2,'Bo (seat 2)','Rolled 4, 9, 8, 11, 15, 8.',NULL,0,'2026-12-31 22:22:06.000000','dice',NULL,NULL);
INSERT INTO "log" VALUES('5ad2a4f87d91',10,NULL,NULL,'GM','Hob: Sanity 11 → 8. Maud: Sanity 11 → 8.','{"seats": {"1": {"amounts": {"damage.sanity": 3}}, "2": {"amounts": {"damage.sanity": 3}}}}',0,'2026-12-31 22:22:06.000000','play',0,NULL);
INSERT INTO "log" VALUES('5ad2a4f87d91',11,2,2,'Bo (seat 2)','Maud: Grit 19 → 13.','{"seats": {"2": {"amounts": {"damage.grit": 6}}}}',0,'2026-12-31 22:22:06.000000','play',2,NULL);
INSERT INTO "log" VALUES('5ad2a4f87d91',12,NULL,NULL,'GM','Rest. Hob: Grit 17 → 18. Sanity 8 → 9. Maud: Grit 13 → 14. Sanity 8 → 9.','{"seats": {"1": {"amounts": {"damage.grit": -1, "damage.sanity": -1}}, "2": {"amounts": {"damage.grit": -1, "damage.sanity": -1}}}}',0,'2026-12-31 22:22:06.000000','scene',0,NULL);
INSERT INTO "log" VALUES('5ad2a4f87d91',13,NULL,NULL,'GM','Save: Hob made by 5, with 8 on the d20 against 12 Base + 1 Vigor; Maud missed by 1, with 12 on the d20 against 12 Base − 1 Vigor.',NULL,0,'2026-12-31 22:22:06.000000','group_check',NULL,'{"label": "Save, made by", "secret": false, "in_order": [{"seat": 1, "name": "Hob", "figure": 13, "total": 5, "working": "8 on the d20 against 12 Base + 1 Vigor"}, {"seat": 2, "name": "Maud", "figure": 11, "total": -1, "working": "12 on the d20 against 12 Base \u2212 1 Vigor"}]}');
INSERT INTO "log" VALUES('5ad2a4f87d91',14,1,1,'Ann (seat 1)','Hob: Sanity 9 → 7.','{"seats": {"1": {"amounts": {"damage.sanity": 2}}}}',0,'2026-12-31 22:22:07.000000','play',1,NULL);
CREATE TABLE receipts (
	table_id TEXT NOT NULL, 
	op TEXT NOT NULL, 
	reply JSON NOT NULL, 
	PRIMARY KEY (table_id, op), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES('cc22bbfc7547','4e1aadee2d99a489be319b9e00e5d454','{"note": "Saved."}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','3ebe1a6ceb935f61f9961617b47d3ddd1163376ba12ba5ba142ebde8523c4e37','{}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','0feb06948cbe9d08','{"changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','29b6903298f475e4','{"changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','c483d005ecdf04e2','{"note": "Rolled 10 on the d10 of level 2 and 5 on the d10 of level 3.", "changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','703551b10aa9e810e9f4159f13c1fa9b1c604eefc64475fa46ed3ab0620a0189','{"note": "Brought Lia, with the scores marked as typed in."}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','d0b7d74ca2462a99947cbf66959bcefe27c51f38632b5aed8021c58ba1c2c053','{}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','1f5e7e21141dbc35','{}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','76d12e2f6895609c','{"changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','56918b6f49ffc3e0','{"changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','9ea99fbf1b5b8495bfbc347e1920ba0b','{"note": "Locked creation."}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','c3f0bd19475fd55a','{"changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','9ee30d65236e8d74','{"changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','7c39a6d870ee392f83116809949dd7d0','{"note": "Vex: Hit points 21 \u2192 14. Tordek: Hit points 31 \u2192 24. Lia: Hit points 19 \u2192 12. Eberk: Hit points 24 \u2192 17."}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','8fe69c1cc95c73a6','{"note": "Hit die: 3 typed for the d10 + 2 Constitution. Hit points 24 \u2192 29. Hit dice left: 2.", "changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','dc8523695928a691e035c7792fa0c5e6','{"note": "Long rest. Vex: Hit points 14 \u2192 21. Tordek: Hit points 29 \u2192 31. Hit dice left: 3. Lia: Hit points 12 \u2192 19. Eberk: Hit points 17 \u2192 24."}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','a47add063e699c2b40abf2304b929929','{"note": "Raised the party to level 4."}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','6aa8888e2a54aacd','{"changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','ee41dd2070261388','{"changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','131cb3e1342476f6','{"note": "Rolled 6 on the d10 of level 4.", "changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','8b169379b8bc4612','{"changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','5cb1564a33248578c856bca85a7dc77a','{"note": "Initiative: Vex 24, Lia 17, Tordek 2."}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','ea0681210d8e537d','{"note": "Initiative: 8 = 8 on the d20 + 0 Dexterity."}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','612c5f3f7848cbc0dc55e3de9d22e3f6','{"note": "Perception, in secret: Eberk 16, Tordek 7, Lia 5, Vex 4."}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','1db13cd5cc13c51cfc1b67260e952b67','{"note": "Dexterity save: Vex 23, Eberk 18, Lia 15, Tordek 9."}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','ddea4763b2f42c3c','{"note": "Athletics: 21 = 19 on the d20 (4 and 19, with advantage) + 2 Strength."}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','3e237cc2b36df5ec','{"note": "Temporary hit points 0 \u2192 5.", "changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','b0bff79447cbca8f3be5064a2d6e2ae0','{"note": "Vex: Hit points 27 \u2192 19. Tordek: Temporary hit points 5 \u2192 0. Hit points 39 \u2192 36."}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','cb458a8a9dfbd9bc','{"note": "Hit die: 1 typed for the d10 + 2 Constitution. Hit points 36 \u2192 39. Hit dice left: 3.", "changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','511429a73aeb0ba2c2b738be93bcc029','{"note": "Eberk: Shield of Faith added: Armor Class +2."}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','65df95f5357a42bd38bae90477ec2016','{"note": "Eberk: Hit points 31 \u2192 0. Now dying."}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','fb253db182b6fd78','{"note": "Death save: 8 on the d20. Death saves: 0 passed, 1 failed.", "changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','273faf3743df12a4','{"note": "Now stable.", "changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','4fef3c9bff1838a482c324bf89a629bd','{"note": "Lia: Hit points 24 \u2192 0. Now dying."}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','5a3b378dd784469d','{"note": "Death saves: 1 passed, 0 failed.", "changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','7831f41de2e1fa21','{"note": "Death saves: 1 passed, 1 failed.", "changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','8eb8503d561b3588','{"note": "Temporary hit points 0 \u2192 4.", "changed": true}');
INSERT INTO "receipts" VALUES('cc22bbfc7547','7320ec3f2f478f24','{"changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','1998e3d250cf2196fbd2f6b6b9cc94ef','{"note": "Saved."}');
INSERT INTO "receipts" VALUES('bf4949503abb','36869198d2a3680ef7524eb80c9ebf474f47e69c3e3b62e1a9a257966d745448','{}');
INSERT INTO "receipts" VALUES('bf4949503abb','e2530ea3e023d497','{"note": "3 sets fell short first, and did not count.", "changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','4eb2e4f7443c5ff0','{"note": "Kept 17, 12, 10, 7, 13, 17.", "changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','55982734c89b659d','{"changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','e6c48d7b180bb5f8da3728de50170720','{"note": "Saved. Ann (seat 1): There is no place for what was picked at level 4 (Strength) and level 6 (Dexterity, Constitution). Those picks return if you change back."}');
INSERT INTO "receipts" VALUES('bf4949503abb','2780b37cd3444bbc','{"note": "Removed: Background.", "changed": true, "undoable_loss": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','2a97fa7eb5cbb9d6a8269925acb66d2174cce51d520e5080224cec5c2f389adc','{}');
INSERT INTO "receipts" VALUES('bf4949503abb','7d85b639de3b193b','{"note": "1 set fell short first, and did not count.", "changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','274227cc098341b1','{"changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','00477a65044d7ce2','{"note": "Kept 10, 11, 14, 12, 10, 16, which Ann (seat 1) rolled.", "changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','cd4f012520939e4a','{"changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','2f90561267c38cc7dc67976906adafa4bae572787758a58ebf1ac0f6d08d23a8','{}');
INSERT INTO "receipts" VALUES('bf4949503abb','c4fea7d0080cc498','{"changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','16925c5c5d9de948','{"changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','b112a4f5ed279c93e549b02e68630a2c9170e67e994cfa968f92e769c390451b','{}');
INSERT INTO "receipts" VALUES('bf4949503abb','18d5c88e1211d449','{"changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','28f513c0fa55eece484d35181d522c96','{"note": "Removed Di (seat 4). The Record can hand the seat back."}');
INSERT INTO "receipts" VALUES('bf4949503abb','982e7dea4307d32db31f31d77a4e8cd91280a4034dc1bf9b6c75fc0ce38f44b4','{}');
INSERT INTO "receipts" VALUES('bf4949503abb','844f85ced35efc06836a8efd6a1a13f2','{"note": "Accepted the new device (9524) of Ann (seat 1)."}');
INSERT INTO "receipts" VALUES('bf4949503abb','1fc2f548e363b17100fad14e9438781c2aba92d1ccd2940697559011267a6a73','{}');
INSERT INTO "receipts" VALUES('bf4949503abb','bf6b8160a31ed42760b64f4e392d88e0','{"note": "Replaced the invite link. The old one no longer works."}');
INSERT INTO "receipts" VALUES('bf4949503abb','beaf04d6438618603b51e329b6697f8e','{"note": "Locked creation."}');
INSERT INTO "receipts" VALUES('bf4949503abb','ac5b7aac709681d7cf9accc2e3790af5','{"note": "Granted Ann (seat 1) a reroll, and unlocked the seat."}');
INSERT INTO "receipts" VALUES('bf4949503abb','2bd41eec9b2ed8936b2d94c206a1c6d4','{"note": "Unlocked creation for Cy (seat 3)."}');
INSERT INTO "receipts" VALUES('bf4949503abb','c903f0d4998a06b6','{"changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','c5821a3602843c11','{"changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','38e7f5f08f4dff17','{"note": "Rage added: Strength +4 morale, Constitution +4 morale, Will +2 morale, Armor Class \u22122. Hit points 59 \u2192 71.", "changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','a9d17e9ddb8033a69285dc15d0110755','{"note": "Amiri: Hit points 71 \u2192 51."}');
INSERT INTO "receipts" VALUES('bf4949503abb','ac87243ef9390020333dfd295dc68e69','{"note": "End scene. Amiri: Rage switched off. Hit points 51 \u2192 39."}');
INSERT INTO "receipts" VALUES('bf4949503abb','cf3202ba23100609','{"changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','de67012a2ffbc7f2','{"changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','5b32c2118684f8d0','{"note": "Cloak added: All saves +2 resistance.", "changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','175f40ccb5400db1','{"note": "Cloak switched off.", "changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','1d83db03e7f09d084c691b4e94326605','{"note": "Valeros: Dexterity damage 4. Amiri: Dexterity damage 4."}');
INSERT INTO "receipts" VALUES('bf4949503abb','2f2541cb54ffe672','{"note": "Strength 11 \u2192 9 (\u22122 permanently).", "changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','0b155a3b2bace033','{"note": "Hit points 34 \u2192 31.", "changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','252cf29dc2533381','{"note": "Undo. Kyra: Hit points 31 \u2192 34.", "changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','7020d473a68c57b0','{"note": "Charisma bonus +2.", "changed": true}');
INSERT INTO "receipts" VALUES('bf4949503abb','cfca24a7496ff1d3f040a76b0f57a100','{"note": "Closed the table to new seats."}');
INSERT INTO "receipts" VALUES('bf4949503abb','63821bfe827a43919e35d8f02439df41a602aa6a900d308c4f504c85fdb4ff07','{}');
INSERT INTO "receipts" VALUES('bf4949503abb','9f373d94789e821ab63ce89d0892f9fa','{"note": "Raised the party to level 7."}');
INSERT INTO "receipts" VALUES('5cbc6002b487','101318a02a612dcf412d34f052c1332a','{"note": "Saved."}');
INSERT INTO "receipts" VALUES('5cbc6002b487','28023512ac13b6c4f07e1b9e0779fa54cf1da88735fad0e336623815e13bc327','{}');
INSERT INTO "receipts" VALUES('5cbc6002b487','efc0efa2d971e22c','{"note": "Rolled the shared set: 13, 13, 12, 15, 13, 16.", "changed": true}');
INSERT INTO "receipts" VALUES('5cbc6002b487','c6630382ce5bb1d3','{"changed": true}');
INSERT INTO "receipts" VALUES('5cbc6002b487','f43b6fa6aedf1a8c31b007d186955bd509b080146c4acec5ba8771fa09589682','{}');
INSERT INTO "receipts" VALUES('5cbc6002b487','f49754e3a4b7e5fb','{"note": "Your scores under Random set are kept.", "changed": true}');
INSERT INTO "receipts" VALUES('5cbc6002b487','46c9fc4645d997c9','{"changed": true}');
INSERT INTO "receipts" VALUES('5cbc6002b487','480d5ae9dc77f4f1','{"changed": true}');
INSERT INTO "receipts" VALUES('5cbc6002b487','3a9b3eb60b1672af','{"changed": true}');
INSERT INTO "receipts" VALUES('5cbc6002b487','edc76f4b1c3e1de7','{"note": "\u0e44\u0e02\u0e49: \u22122 to Str and Dex skills.", "changed": true}');
INSERT INTO "receipts" VALUES('5cbc6002b487','7644b0a4fde02d13','{"note": "Curse: \u22121 to Cha skills.", "changed": true}');
INSERT INTO "receipts" VALUES('5cbc6002b487','03d9594ce6b772d3','{"note": "Curse removed.", "changed": true}');
INSERT INTO "receipts" VALUES('5cbc6002b487','e4e4d1b049d5a8e4','{"note": "Health 8 \u2192 5.", "changed": true}');
INSERT INTO "receipts" VALUES('5cbc6002b487','214bb3abdfc49ea7','{"note": "Health 6 \u2192 4.", "changed": true}');
INSERT INTO "receipts" VALUES('5ad2a4f87d91','f30b503d30d9e1b9b2d4a83ca2b5da25','{"note": "Made a new link for Ann (seat 1)."}');
INSERT INTO "receipts" VALUES('5ad2a4f87d91','def5fab8e0c6b89f78071f6b5b4f5adfd0dcdf5c2cb26da113a859038c4a5ef9','{}');
INSERT INTO "receipts" VALUES('5ad2a4f87d91','f3573b1ac30b058a','{"changed": true}');
INSERT INTO "receipts" VALUES('5ad2a4f87d91','9a824880a39aeba6','{"changed": true}');
INSERT INTO "receipts" VALUES('5ad2a4f87d91','113cc048a9146ae6ff3632f0af8ca781','{"note": "Hob: Sanity 11 \u2192 8. Maud: Sanity 11 \u2192 8."}');
INSERT INTO "receipts" VALUES('5ad2a4f87d91','ddb1d9b3465bce8e','{"note": "Grit 19 \u2192 13.", "changed": true}');
INSERT INTO "receipts" VALUES('5ad2a4f87d91','b4e53d2151ee9cd1b9fbbf648269c598','{"note": "Rest. Hob: Grit 17 \u2192 18. Sanity 8 \u2192 9. Maud: Grit 13 \u2192 14. Sanity 8 \u2192 9."}');
INSERT INTO "receipts" VALUES('5ad2a4f87d91','f9748b0aa37b45f919cfd38c54d9aa35','{"note": "Save: Hob made by 5, Maud missed by 1."}');
INSERT INTO "receipts" VALUES('5ad2a4f87d91','35bb68c6e285ef88','{"note": "Sanity 9 \u2192 7.", "changed": true}');
INSERT INTO "receipts" VALUES('5ad2a4f87d91','37855e6af09b627663cd2047c048f7ad','{"note": "Replaced the GM link. Keep the new one: the old one no longer works."}');
CREATE TABLE seat_keys (
	id INTEGER NOT NULL, 
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	key_hash TEXT NOT NULL, 
	trust VARCHAR(20) NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seat_keys" VALUES(1,'cc22bbfc7547',2,'3ebe1a6ceb935f61f9961617b47d3ddd1163376ba12ba5ba142ebde8523c4e37','known');
INSERT INTO "seat_keys" VALUES(2,'cc22bbfc7547',3,'703551b10aa9e810e9f4159f13c1fa9b1c604eefc64475fa46ed3ab0620a0189','known');
INSERT INTO "seat_keys" VALUES(3,'cc22bbfc7547',4,'d0b7d74ca2462a99947cbf66959bcefe27c51f38632b5aed8021c58ba1c2c053','known');
INSERT INTO "seat_keys" VALUES(4,'bf4949503abb',1,'36869198d2a3680ef7524eb80c9ebf474f47e69c3e3b62e1a9a257966d745448','known');
INSERT INTO "seat_keys" VALUES(5,'bf4949503abb',2,'2a97fa7eb5cbb9d6a8269925acb66d2174cce51d520e5080224cec5c2f389adc','known');
INSERT INTO "seat_keys" VALUES(6,'bf4949503abb',3,'2f90561267c38cc7dc67976906adafa4bae572787758a58ebf1ac0f6d08d23a8','known');
INSERT INTO "seat_keys" VALUES(7,'bf4949503abb',1,'982e7dea4307d32db31f31d77a4e8cd91280a4034dc1bf9b6c75fc0ce38f44b4','known');
INSERT INTO "seat_keys" VALUES(8,'bf4949503abb',2,'1fc2f548e363b17100fad14e9438781c2aba92d1ccd2940697559011267a6a73','new');
INSERT INTO "seat_keys" VALUES(9,'bf4949503abb',3,'63821bfe827a43919e35d8f02439df41a602aa6a900d308c4f504c85fdb4ff07','asking');
INSERT INTO "seat_keys" VALUES(10,'5cbc6002b487',1,'28023512ac13b6c4f07e1b9e0779fa54cf1da88735fad0e336623815e13bc327','known');
INSERT INTO "seat_keys" VALUES(11,'5cbc6002b487',2,'f43b6fa6aedf1a8c31b007d186955bd509b080146c4acec5ba8771fa09589682','known');
INSERT INTO "seat_keys" VALUES(12,'5ad2a4f87d91',1,'069d57a38599e0207058d44b39ee5062ab5b3ff28a24115f80837f99221da1b9','known');
INSERT INTO "seat_keys" VALUES(13,'5ad2a4f87d91',2,'def5fab8e0c6b89f78071f6b5b4f5adfd0dcdf5c2cb26da113a859038c4a5ef9','known');
CREATE TABLE "seats" (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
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
	last_placed TEXT DEFAULT '' NOT NULL, 
	shelved_picks JSON DEFAULT '{}' NOT NULL, 
	discarded TEXT DEFAULT '' NOT NULL, 
	unlocked_by_grant BOOLEAN DEFAULT '0' NOT NULL, typed_hit_dice BOOLEAN DEFAULT '0' NOT NULL, brought_by_gm BOOLEAN DEFAULT '0' NOT NULL, kept_set INTEGER, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('cc22bbfc7547',1,'Vex','method=typed&name=Vex&species=halfling&background=criminal&class=rogue&background_pick=dex&background_pick=dex&background_pick=con&trained=acrobatics,perception&expert=stealth&armor=studded-leather&hit_points_lost=8&temp_hp=4',NULL,NULL,'{"typed": "str=8&dex=20&con=13&int=12&wis=10&cha=15"}',0,30,0,'2026-12-31 22:21:53.000000',NULL,'','{}','',0,0,1,NULL);
INSERT INTO "seats" VALUES('cc22bbfc7547',2,'Ann','method=buy&name=Tordek&species=human&class=fighter&level_pick=other&feat=4:Alert&hp_rolls=10,5,6&armor=chain-mail&shield=shield&hit_dice_spent=1',NULL,NULL,'{"buy": "str=15&dex=12&con=14&wis=12&cha=10"}',0,41,0,'2026-12-31 22:21:53.000000',NULL,'','{}','',0,0,0,NULL);
INSERT INTO "seats" VALUES('cc22bbfc7547',3,'Bo','method=typed&name=Lia&species=elf&class=wizard&hit_points_lost=24&death_saves=1&death_fails=1',NULL,NULL,'{"typed": "str=8&dex=14&con=12&int=17&wis=12&cha=10&max_hp=19&max_hp_level=3"}',0,27,0,'2026-12-31 22:21:53.000000',NULL,'','{}','',0,0,0,NULL);
INSERT INTO "seats" VALUES('cc22bbfc7547',4,'Cy','method=roll&name=Eberk&class=cleric&level_pick=wis&level_pick=wis&skill_1=medicine&hp_rolls=6,4&temporary=Shield+of+Faith:armor_class:2&ends_with_scene=Shield+of+Faith&hit_points_lost=31&stable=on',NULL,NULL,'{"set 1": ""}',0,31,0,'2026-12-31 22:21:53.000000',NULL,'set 1','{}','',0,1,0,NULL);
INSERT INTO "seats" VALUES('bf4949503abb',1,'Ann','method=roll&name=Valeros&class=fighter&level_pick=str&armor=own&armor_name=Elven+chain&armor_ac=6&armor_dex=4&effect=Cloak:saves:2:resistance&off=Cloak&dex_impaired=4',NULL,NULL,'{"set 2": "", "set 1": ""}',1,36,1,'2026-12-31 22:21:56.000000',NULL,'set 1','{"5e": "game=5e&class=fighter&level_pick=str&level_pick=str&level_pick=dex&level_pick=con"}','background=soldier',1,0,0,1);
INSERT INTO "seats" VALUES('bf4949503abb',2,'Bo','method=roll&name=Amiri&species=dwarf&class=barbarian&ranks=climb:4&favored_hp=6&armor=hide&temporary=Rage:str:4:morale&temporary=Rage:con:4:morale&temporary=Rage:will:2:morale&temporary=Rage:armor_class:-2&off=Rage&ends_with_scene=Rage&dex_impaired=4&hit_points_lost=20',NULL,NULL,'{"set 4": "str=15&dex=11&con=11&int=13&wis=14&cha=9", "set 2": "str=16&dex=10&con=11&int=12&wis=14&cha=10"}',0,30,0,'2026-12-31 22:21:57.000000',NULL,'set 2','{}','',0,0,0,2);
INSERT INTO "seats" VALUES('bf4949503abb',3,'Cy','method=buy&name=Kyra&class=cleric&age=middle&multiclass=fighter:6&str_perm=-2&cha_boost=2',NULL,NULL,'{"buy": "str=12&con=12&wis=16&cha=11"}',1,28,0,'2026-12-31 22:21:58.000000',NULL,'','{}','',0,0,0,NULL);
INSERT INTO "seats" VALUES('bf4949503abb',4,'Di','method=roll',NULL,NULL,'{"set 6": ""}',0,19,0,'2026-12-31 22:21:58.000000','2026-12-31 22:21:58.000000','set 6','{}','',0,0,0,NULL);
INSERT INTO "seats" VALUES('5cbc6002b487',1,'Ann','method=roll&name=Nim&species=gnome&hit_die=6&condition=%E0%B9%84%E0%B8%82%E0%B9%89:-2:str,dex&hit_points_lost=2',NULL,NULL,'{"set 1": ""}',0,13,0,'2026-12-31 22:22:03.000000',NULL,'set 1','{}','',0,0,0,NULL);
INSERT INTO "seats" VALUES('5cbc6002b487',2,'Bo','method=array&name=Aldric&hit_points_lost=3',35,76,'{"array": ""}',0,12,0,'2026-12-31 22:22:04.000000',NULL,'','{}','',0,0,0,NULL);
INSERT INTO "seats" VALUES('5ad2a4f87d91',1,'Ann','method=roll&name=Hob&class=knave&damage=grit:3,sanity:4',NULL,NULL,'{"set 1": ""}',0,10,0,'2026-12-31 22:22:05.000000',NULL,'set 1','{}','',0,0,0,NULL);
INSERT INTO "seats" VALUES('5ad2a4f87d91',2,'Bo','method=roll&name=Maud&damage=grit:5,sanity:2',NULL,NULL,'{"set 2": ""}',0,11,0,'2026-12-31 22:22:06.000000',NULL,'set 2','{}','',0,0,0,NULL);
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
INSERT INTO "sets" VALUES(1,'cc22bbfc7547',4,'dice=4d6kh3&order=assign&count=6','14,10,14,8,16,12',1,0,0,'2026-12-31 22:21:54.000000');
INSERT INTO "sets" VALUES(2,'bf4949503abb',1,'dice=4d6kh3&order=assign&count=6&sets=2','5-6-6-2,2-6-2-4,3-1-3-4,2-2-3-1,3-3-5-5,1-5-6-6',0,0,1,'2026-12-31 22:21:56.000000');
INSERT INTO "sets" VALUES(3,'bf4949503abb',1,'dice=4d6kh3&order=assign&count=6&sets=2','1-2-3-5,5-3-2-3,3-6-5-1,3-6-3-3,2-1-6-2,6-6-3-4',0,0,2,'2026-12-31 22:21:56.000000');
INSERT INTO "sets" VALUES(4,'bf4949503abb',2,'dice=4d6kh3&order=assign&count=6&sets=2','6-5-2-6,4-1-2-4,3-2-1-4,3-2-4-5,2-5-4-4,6-6-3-4',0,0,1,'2026-12-31 22:21:57.000000');
INSERT INTO "sets" VALUES(5,'bf4949503abb',2,'dice=4d6kh3&order=assign&count=6&sets=2','3-3-4-4,2-1-4-5,2-6-4-3,2-1-4-3,5-5-5-3,1-3-6-5',0,0,0,'2026-12-31 22:21:57.000000');
INSERT INTO "sets" VALUES(6,'bf4949503abb',4,'dice=4d6kh3&order=assign&count=6&sets=2','6-1-3-3,5-6-6-3,4-3-6-6,3-3-6-2,5-1-4-5,3-3-6-3',0,0,0,'2026-12-31 22:21:58.000000');
INSERT INTO "sets" VALUES(7,'bf4949503abb',4,'dice=4d6kh3&order=assign&count=6&sets=2','4-3-5-6,6-3-3-3,6-3-6-4,3-2-6-4,3-3-5-2,5-2-2-3',0,0,0,'2026-12-31 22:21:58.000000');
INSERT INTO "sets" VALUES(8,'5cbc6002b487',NULL,'dice=3d6&order=assign&count=6','4-3-6,1-6-6,6-4-2,5-5-5,6-4-3,5-5-6',0,0,0,'2026-12-31 22:22:03.000000');
INSERT INTO "sets" VALUES(10,'5ad2a4f87d91',1,'dice=3d6&order=natural&count=6','6-1-2,2-5-4,5-6-2,2-6-2,6-6-1,4-2-2',0,1,0,'2026-12-31 22:22:05.000000');
INSERT INTO "sets" VALUES(11,'5ad2a4f87d91',2,'dice=3d6&order=natural&count=6','1-2-1,3-2-4,2-5-1,4-4-3,4-6-5,1-5-2',0,0,0,'2026-12-31 22:22:06.000000');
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
	started DATETIME NOT NULL, next_gm_hash TEXT DEFAULT '' NOT NULL, open_party BOOLEAN DEFAULT '0' NOT NULL, house_rules TEXT DEFAULT '' NOT NULL, party_sets BOOLEAN DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('cc22bbfc7547','f7ee932b445ae30d8dc7e76a744e72ab9d818e750a02ac4884182872d43ce004','8b72eb12f4245f00fc99154981bcee703c73','12ca17b49af22894','The Sunless Vale','game=5e&method=roll','roll,buy,typed',38,4,0,0,1,1,0,3,'2026-12-31 22:21:53.000000','',1,'Potions are a bonus action.
No <evil> characters & no flying.',0);
INSERT INTO "tables" VALUES('bf4949503abb','092344433e6e950cd16c82ac4fada9268bc0bd8a52403ca13dd865cc3c5f323c','4ee80ba2df4c904ed2b0ae85a5a657926588','12ca17b49af22894','Корона','game=pf1&method=roll&array=15,14,13,12,10,8&min_total=72&sets=2&fallback=on','roll,buy,array',42,7,1,0,1,0,1,6,'2026-12-31 22:21:56.000000','',0,'',1);
INSERT INTO "tables" VALUES('5cbc6002b487','e58b4444447c09c02669f564ee7bc0801ddb1a49e342eccc7180cb53a4ff84b7','ebc6ad179fc2a8af9ca08640f47aa0ea05e2','12ca17b49af22894','ป้อมมังกร','game=fullplate&own_species=Gnome:int:1&exceptional=on','roll,array',15,1,0,1,0,1,0,NULL,'2026-12-31 22:22:03.000000','',0,'',0);
INSERT INTO "tables" VALUES('5ad2a4f87d91','e3fd964703458112e04e916cc8c7157cbf7759fb81700803982abb4a35331338','915267c5d9ec5cc92f678eb48cd0890d2e1c','12ca17b49af22894','The Barrow','game=own&game_name=Barrow+Deep&attributes=Might,Grace,Vigor,Lore,Sense,Charm&modifiers=3:-3,4:-2,6:-1,9:0,13:1,16:2,18:3&stat=Grit:20:con:track&stat=Sanity:10:wis:track&stat=Save:12:con:under&checks=under&own_class=Knave:dex:1&method=roll&dice=3d6&order=natural','roll',10,1,0,0,1,0,0,NULL,'2026-12-31 22:22:06.000000','5161a89dbcf4a32120d73126bd3c9d920ce2a4cdd7f3a8942ffc1fd667d89846',0,'',0);
CREATE INDEX tables_by_starter ON tables (starter, started);
CREATE INDEX ix_sets_table_id ON sets (table_id);
CREATE INDEX ix_seat_keys_table_id ON seat_keys (table_id);
CREATE INDEX log_by_kind ON log (table_id, kind, number);
CREATE INDEX log_by_undo_stack ON log (table_id, undo_stack, number);
COMMIT;
