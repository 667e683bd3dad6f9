"""A level-20 character of each game, with much to show."""

from tests.helpers import EXAMPLE, FACES

PICKS = "level=20&level_pick=" + ",".join(["str", "dex", "con", "int", "wis", "cha"] * 3)
VETERANS = {
    "fantasy": f"{EXAMPLE}&species=goblin&specialty=corsair&class=mage"
    "&class_pick=int,int,int&dex_impaired=3&str_boost=2",
    "fullplate": f"scope=epic&dice=4d6kh3&rolls={FACES}&focused=3&species=elf&age=old"
    + "&condition=Marsh+fever:-2:str,dex" * 12,
    "5e": "background=criminal&class=paladin&species=dwarf&skill_1=athletics&con_impaired=2&str=19",
    "5e-2014": f"method=roll&rolls={FACES}&species=half-elf&class=bard&con_impaired=2",
    "pf1": "species=halfling&class=monk&age=venerable&dex_impaired=4&str_boost=4&con_perm=-1",
    "srd35": f"method=roll&rolls={FACES}&species=halfling&class=paladin&age=old&cha_impaired=4",
}


def veteran(game):
    return f"game={game}&name=Aldric+the+Bold&{VETERANS[game]}&{PICKS}"
