"""What designers call their columns."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

from cardgen.model.game import ART_FRAMING, PLAYS_AS

# For each role, its names from the likeliest down, without case, accents or punctuation.
_NAMES = {
    "name": "name cardname title cardtitle card nom titre nombre titulo nome titolo titel naam "
    "nazwa namn navn название имя 名前 名称 名字 "
    "タイトル カード名 卡名 이름 שם الاسم اسم όνομα नाम ชื่อ "
    "carta karte carte kaart kartenname nomdelacarte",
    "count": "count qty quantity copies numcopies numberofcopies cardcount qte quantite "
    "exemplaires anzahl menge cantidad copias quantidade quantita aantal ilosc antal "
    "количество 枚数 数量 수량",
    "id": "id cardid code cardnumber collectornumber",
    "type": "type cardtype typecode kind category class suit faction categorie tipo categoria typ "
    "kategorie тип 種類 タイプ 类型 종류",
    "text": "text rules rulestext ruletext rule cardtext effect effects ability abilities "
    "description desc body texte regles effet texto descripcion efecto descricao testo "
    "beschreibung effekt tekst question prompt текст описание 効果 説明 "
    "テキスト 效果 描述 설명 효과 "
    "wirkung regeltext kartentext regel fahigkeit capacite habilidad efeito effetto opis",
    "flavor": "flavor flavour flavortext flavourtext quote lore fluff snark story citation zitat",
    "cost": "cost manacost mana price energy cout prix coste costo kosten custo "
    "стоимость コスト 费用",
    "art": "art image artwork picture img illustration photo imagefile imagepath artfile icon "
    "icone gameicon bild imagen imagem immagine изображение 画像 图片 arte artlink",
    "subtitle": "subtitle soustitre subtitulo untertitel",
    "color": "color colour couleur farbe",
}
# A header of several words has the role of its last, or with these words, of any.
_LAST_WORDS = {
    "flavor": "flavor flavour lore quote",
    "art": "image img art artwork picture illustration icon",
    "text": "text description desc effect effects rules ability abilities subtext",
}
_COUNTS = "count qty quantity copies duplicates duplication dupes anzahl exemplare quantite qte "
_COUNTS += "exemplaires cantidad copias quantidade quantita copie aantal ilosc sztuk antal"
_WITH_COUNTS = "card cards deck box set game pack print total number num no initial starting base "
_WITH_COUNTS += "in of per to the im pro karten stapel nb nombre d de dans le cartes en el mazo "
_WITH_COUNTS += "cartas numero nel mazzo di w talii kart liczba"
_COUNT_WORDS = frozenset(_COUNTS.split())
_BESIDE_A_COUNT = frozenset(_WITH_COUNTS.split())
# As in "Hero name" and "Nombre del héroe".
_NAME_AT_THE_END = ("name", "title")
_NAME_AT_THE_START = ("nom", "nombre", "nome", "nazwa", "titre", "titulo")
_TYPE_OF_CARD = re.compile(
    r"(type?|tipo|rodzaj)(of|de|di|dela)?(card|cart[ae]|karty)|karten(typ|art)"
)
_CARDS_COUNTED = ("numberofcards", "numcards", "ofcards", "noofcards", "indeck", "cardsindeck")
_BESIDE_ART = ("url", "link", "file", "path", "name", "filename", "src")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[^\W\d_][^\W\d_A-Z]*|\d+")


@lru_cache(maxsize=4096)
def plain_name(header: str) -> str:
    decomposed = unicodedata.normalize("NFKD", header.casefold())
    return re.sub(r"[\W_]", "", decomposed) or header.strip()


_RANKS = {
    plain_name(name): (role, rank)
    for role, names in _NAMES.items()
    for rank, name in enumerate(names.split())
}


def is_known_header(header: str) -> bool:
    return plain_name(header) in _RANKS


def instruction_in(header: str) -> str | None:
    """The field of a column that speaks to cardgen. "Art framing" may be notes for an artist."""
    if header.strip().casefold() == ART_FRAMING:
        return ART_FRAMING
    return PLAYS_AS if plain_name(header) == plain_name(PLAYS_AS) else None


def roles_by_name(headers: Iterable[str]) -> dict[str, str]:
    """Each role's likeliest header, going by names alone."""
    named = [(_RANKS[plain_name(header)], header) for header in headers if is_known_header(header)]
    roles: dict[str, str] = {}
    for (role, _), header in sorted(named, key=lambda pair: pair[0][1]):
        roles.setdefault(role, header)
    return roles


def words_of(header: str) -> list[str]:
    """The words of "Card Name", "card_name" or "CardName2", each as a plain name."""
    return [plain_name(word) for word in _WORD.findall(header)]


def role_by_words(header: str) -> str | None:
    """The role that a header such as "Copies in Deck" or "Effect 2" suggests."""
    words = [word for word in words_of(header) if not word.isdigit()]
    role, _ = _RANKS.get("".join(words), (None, 0))
    if role == "text":
        return role
    others = set(words) - _COUNT_WORDS
    is_counted = not _COUNT_WORDS.isdisjoint(words) or "".join(words) in _CARDS_COUNTED
    if (is_counted and others <= _BESIDE_A_COUNT) or "".join(words) == "howmany":
        return "count"
    if _TYPE_OF_CARD.fullmatch("".join(words)):
        return "type"
    if len(words) > 1 and words[-1] in _BESIDE_ART and words[-2] in _LAST_WORDS["art"].split():
        return "art"
    if words[-1:] == ["text"] and set(words) & set(_LAST_WORDS["flavor"].split()):
        return "flavor"
    last = words[-1] if words else ""
    return next((role for role, names in _LAST_WORDS.items() if last in names.split()), None)


def may_name_cards(header: str) -> bool:
    """Only the values can tell whether "Hero name" or "Set name" does."""
    words = words_of(header) or [""]
    is_a_name = words[-1] in _NAME_AT_THE_END or words[0] in _NAME_AT_THE_START
    return is_a_name and not role_by_words(header)


def mentions_a_count(header: str) -> bool:
    return not _COUNT_WORDS.isdisjoint(set(words_of(header)) - {"count"})


def likely_roles(headers: Collection[str]) -> dict[str, str]:
    """As `roles_by_name`, and then for the other roles, the first header that suggests each."""
    roles = roles_by_name(headers)
    for header in headers:
        if header not in roles.values() and (role := role_by_words(header)):
            roles.setdefault(role, header)
    return roles
