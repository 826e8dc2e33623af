"""All that a phone can do beyond its moves."""

import pytest

from arbitro.box.console import MENU_SECONDS
from arbitro.referee.commands import BOX, PutAside
from arbitro.referee.lobby import PHONES_WAIT_SECONDS
from arbitro.referee.proposals import REFUSING_SECONDS
from tests.support.box import ANA_TO_ROLL, AUCTION, lines, put, record, screen
from tests.support.kiosk import walk_up
from tests.support.web import refusal
from tests.web.phones.handset import A_MOMENT, Handset

NOT_NOW = (409, "That can't be done just now")


def seated(web, record, *seats):
    put(web.rig, record)
    return [Handset(web, seat) for seat in seats]


def offered(phone, part="menu"):
    return {each["word"]: each for each in phone[part]}


def vote(phone, label):
    (word,) = [each["word"] for each in phone["commands"] if each["label"] == label]
    return phone.choose(word).raise_for_status()


def test_phones_choose_the_game_its_options_names_and_bots_and_start(web, rig):
    ana, rui = Handset(web, 1), Handset(web, 3)
    for words in (
        ("game", "obras"),
        ("button-1", "Ana"),
        ("button-2", "strong"),
        ("button-5", "person", "Avó"),
        ("options", "pace", "relaxed"),
    ):
        assert ana.choose(*words).json() == {"question": None}
    assert offered(rui)["button-2"]["detail"] == "Strong bot"
    assert "Obras de Arte" in screen(rig)
    rui.choose("start", "go").raise_for_status()

    live = rig.live
    assert (live.match.game.id, live.match.setup.names) == ("obras", ("Ana", "", "", "Avó"))
    assert (live.seating.buttons, live.pace) == ((1, 2, 3, 5), "relaxed")
    assert [live.level_at(seat) for seat in live.seats] == [None, "strong", None, None]
    assert (ana["me"]["player"]["name"], rui["me"]["player"]["button"]) == ("Ana", 3)


def test_the_code_stays_uncovered_for_each_phone_and_then_the_box_shows_who_is_in(web, rig):
    rig.choose("phones")
    code = rig.glass().tobytes()
    for button in (2, 4):
        Handset(web, button)
        assert rig.glass().tobytes() == code
    rig.click()
    assert "Start" in screen(rig)
    assert [who for _, who in rig.frame.scene.buttons][:4] == ["nobody", "person"] * 2


def test_the_lobby_refuses_too_few_and_anothers_name_but_frees_their_seat(web, rig):
    ana, rui = Handset(web, 1), Handset(web, 2)
    ana.choose("game", "obras")
    assert refusal(ana.choose("button-2", "person", "Fool")) == NOT_NOW
    ana.choose("button-2", "nobody").raise_for_status()
    assert rui["me"] is None
    status, why = refusal(ana.choose("start"))
    assert (status, "3" in why, rig.snapshot.match) == (409, True, None)


def test_a_phone_left_in_the_lobby_loses_its_seat(web, rig):
    ana = Handset(web, 1)
    rig.wait(PHONES_WAIT_SECONDS - 10)
    Handset(web).knock().raise_for_status()
    rig.wait(10)
    assert (ana["me"], rig.snapshot.lobby.joined) == (None, {})
    assert "Whose" not in screen(rig)


def test_a_visitors_phone_is_not_there_for_the_next_visitors(new_web):
    web = new_web(kiosk=True)
    walk_up(web.rig)
    web.rig.choose(
        "new-match",
        "obras",
    )
    ana = Handset(web, 1)
    web.rig.back()
    assert (ana["me"], ana["joinable"]) == (None, False)


def test_a_match_resumed_on_the_box_has_its_own_phones_and_no_strangers(web, rig):
    (ana,) = seated(web, ANA_TO_ROLL, 1)
    rig.send(PutAside(BOX))
    stranger = Handset(web, 3)
    rig.choose("resume")
    assert (ana["me"]["given_name"], stranger["me"], stranger["secrets"]) == ("Ana", None, [])


def test_a_match_resumed_from_a_phone_has_its_other_phones_too(web, rig):
    _, rui = seated(web, ANA_TO_ROLL, 1, 2)
    match_id = rig.live.id
    rig.send(PutAside(BOX))
    ana = Handset(web, 1)
    ana.choose(f"resume-{match_id}").raise_for_status()
    assert [phone["me"]["given_name"] for phone in (ana, rui)] == ["Ana", "Rui"]


def test_who_has_left_is_not_asked_and_does_not_come_to_the_next_lobby(web, rig):
    ana, rui, ines = seated(web, "game eleicoes; seats 3; option cards table; 2 quit", 1, 2, 3)
    ana.choose("leave", "yes").raise_for_status()
    vote(ines, "Agree")
    assert (rig.snapshot.lobby.joined, rui["me"]) == ({1: None, 3: None}, None)


def test_the_starter_is_picked_again_once_somebody_else_has_joined(web, rig):
    ana, rui = Handset(web, 2), Handset(web, 3)
    ana.choose("game", "caes")
    ana.choose("options", "first", "chosen").raise_for_status()
    blue = ana.choose("start").json()["question"]["choices"][0]["word"]
    assert ana.choose("start", blue).json()["question"]["choices"][0]["word"] == "go"
    rui.choose("button-1", "easy")
    assert refusal(ana.choose("start", blue, "go")) == NOT_NOW


def test_a_phone_points_to_the_usual_bot(web):
    ana = Handset(web, 2)
    ana.choose("game", "caes")
    choices = ana.choose("button-1").json()["question"]["choices"]
    assert [each["word"] for each in choices if "start" in each.get("detail", "")] == ["normal"]


def test_an_option_changed_on_a_phone_takes_the_lay_out_off_the_box(web, rig):
    rig.choose("new-match", "obras")
    ana, *_ = [Handset(web, button) for button in (1, 2, 3)]
    rig.click()
    ana.choose("options", "pace", "spoken").raise_for_status()
    rig.click()
    rig.click_through()
    assert rig.live.pace == "spoken"


def test_a_kiosks_policy_holds_for_phones(new_web):
    web = new_web('kiosk.games = ["patolli", "caes"]', kiosk=True)
    ana = Handset(web, 1)
    games = ana.choose("game").json()["question"]["choices"]
    assert {each["word"] for each in games} == {"patolli", "caes"}
    assert refusal(ana.choose("game", "obras")) == refusal(ana.choose("options")) == NOT_NOW
    ana.choose("button-1", "Visitor").raise_for_status()
    assert ana["me"]["given_name"] == "Visitor"
    assert web.rig.journal.names.by_button() == {}


@pytest.mark.parametrize("how", ["phone", "button", "back"])
def test_any_other_player_can_refuse_an_undo(web, rig, how):
    ana, rui = seated(web, f"{ANA_TO_ROLL}; roll 3", 1, 2)
    before = record(rig)
    ana.choose("undo", "yes").raise_for_status()
    assert "Ana asks" in screen(rig)
    assert rui["proposal"]["title"] == "Ana asks"
    assert refusal(ana.answer("buy")) == (409, "First settle what Ana asks")
    rig.wait(A_MOMENT)
    {"phone": lambda: vote(rui, "Refuse"), "button": lambda: rig.press(3), "back": rig.back}[how]()
    rig.wait(REFUSING_SECONDS)
    assert record(rig) == before
    told = {"phone": "Rui refused", "button": "Inês refused", "back": "Refused on the box"}
    assert (ana["proposal"], ana["note"]) == (None, told[how])


def test_an_undo_and_a_redo_are_carried_by_all_or_by_silence(web, rig):
    ana, rui, ines = seated(web, f"{ANA_TO_ROLL}; roll 3", 1, 2, 3)
    before = lines(rig)
    ana.choose("undo", "yes")
    vote(rui, "Agree")
    assert lines(rig) == before
    vote(ines, "Agree")
    assert lines(rig) == before[:-1]
    rui.choose("redo", "yes")
    rig.wait(REFUSING_SECONDS - 1)
    assert lines(rig) == before[:-1]
    rig.wait(1)
    assert lines(rig) == before


def test_a_vote_that_comes_too_late_counts_for_no_later_proposal(web, rig):
    ana, rui = seated(web, f"{ANA_TO_ROLL}; roll 3", 1, 2)
    ana.choose("undo", "yes")
    late = rui["commands"][0]["word"]
    vote(ana, "Never mind")
    ana.choose("stop", "yes").raise_for_status()
    assert refusal(rui.choose(late)) == NOT_NOW
    assert rig.snapshot.proposal.awaited == {2, 3}


def test_no_hammer_falls_during_a_proposal_or_a_pause(web, rig):
    ana, rui = seated(web, f"{AUCTION}; 2 bid 500000", 1, 2)
    ana.choose("undo", "yes").raise_for_status()
    rig.wait(REFUSING_SECONDS - 1)
    vote(rui, "Refuse")
    rui.choose("pause").raise_for_status()
    rig.wait(60)
    assert (lines(rig, 1), ana["held"]) == (["2 bid 500000"], True)
    vote(ana, "Go on")
    rig.wait(15)
    assert "hammer" in lines(rig)


def set_pace(rig, phone, pace):
    phone.choose("pace", pace, "yes").raise_for_status()
    rig.wait(REFUSING_SECONDS)


def test_anyone_but_the_leader_brings_the_hammer_down_and_the_winner_reads_the_price(web, rig):
    ana, rui = seated(web, AUCTION, 1, 2)
    set_pace(rig, ana, "relaxed")
    rui.bid(5_000_000).raise_for_status()
    rig.wait(1)
    assert refusal(rui.choose("hammer")) == NOT_NOW
    ana.choose("hammer").raise_for_status()
    assert "hammer" in lines(rig)
    assert rui["latest"] == "Rui pays the bank 5M for The Scream"


def test_a_spoken_auction_is_told_from_a_phone(web, rig):
    (ana,) = seated(web, AUCTION, 1)
    set_pace(rig, ana, "spoken")
    ana.answer("3", "750000").raise_for_status()
    assert lines(rig, 3)[:2] == ["3 bid 750000", "hammer"]


def test_a_bot_is_hurried(web, rig):
    (rui,) = seated(web, ANA_TO_ROLL, 2)
    before = lines(rig)
    rui.choose("players", "1", "easy", "yes").raise_for_status()
    rig.wait(REFUSING_SECONDS)
    assert lines(rig) == before
    rui.choose("hurry").raise_for_status()
    rig.wait(0.05)
    assert lines(rig) != before


def test_a_match_is_finished_and_played_again_with_the_same_phones(web, rig):
    ana, rui = seated(web, ANA_TO_ROLL, 1, 2)
    first = rig.live.id
    assert refusal(ana.choose("again")) == NOT_NOW
    ana.choose("stop", "yes").raise_for_status()
    rig.wait(REFUSING_SECONDS)
    if "winner" in offered(rui, "commands"):
        rui.choose("winner").raise_for_status()
    assert ana["verdict"]["winners"] == [{"button": 1, "name": "Ana"}]
    rui.choose("again").raise_for_status()
    assert (rig.live.id != first, rig.live.match.outcome) == (True, None)
    assert [phone["me"]["player"]["name"] for phone in (ana, rui)] == ["Ana", "Rui"]


def test_a_menu_on_the_box_stops_nobody_unless_an_auction_is_counting(web, rig):
    (ana,) = seated(web, ANA_TO_ROLL, 1)
    rig.back()
    menu = rig.top
    ana.answer("1").raise_for_status()
    assert (lines(rig, 1), rig.top) == (["roll 1"], menu)
    assert refusal(ana.bid(500_000)) == (409, "The match is paused on the box")
    rig.wait(60)
    assert lines(rig, 1) == ["roll 1"]


def test_a_phones_move_leaves_the_boxs_cursor_on_its_item(web, rig):
    (ana,) = seated(web, f"{ANA_TO_ROLL}; roll 2", 1)
    rig.wait(A_MOMENT)
    rig.back()
    rig.point_at("stop")
    rows = len(rig.top.items)
    ana.answer("1").raise_for_status()
    assert (len(rig.top.items), rig.top.items[rig.top.cursor].id) == (rows - 1, "stop")


def test_a_menu_left_open_gives_way_to_a_pause_that_a_phone_can_end(web, rig):
    (ana,) = seated(web, f"{AUCTION}; 2 bid 500000", 1)
    rig.wait(A_MOMENT)
    rig.back()
    rig.wait(10 * MENU_SECONDS)
    assert lines(rig, 1) == ["2 bid 500000"]
    vote(ana, "Go on")
    ana.bid(750_000).raise_for_status()


def test_nobody_is_said_for_ones_own_seat_alone(web, rig):
    ana, rui, ines = seated(web, f"{ANA_TO_ROLL}; roll 4", 1, 2, 3)
    assert refusal(ana.choose("nobody")) == NOT_NOW
    rui.choose("nobody").raise_for_status()
    assert (lines(rig, 1), rui["commands"]) == (["roll 4"], [])
    ines.choose("nobody").raise_for_status()
    assert lines(rig, 1) == ["hammer"]


def test_a_knocking_phone_hides_no_proposal(web, rig):
    ana, late = seated(web, ANA_TO_ROLL, 1, None)
    late.knock()
    ana.choose("stop", "yes").raise_for_status()
    assert "Ana asks" in screen(rig)


def test_the_last_phone_cannot_give_its_seat_to_a_bot(web, rig):
    (ana,) = seated(web, ANA_TO_ROLL, 1)
    assert refusal(ana.choose("players", "1", "easy")) == (409, "That can't be done from here")


def test_a_request_sent_again_gets_its_first_answer_and_does_nothing(web, rig):
    ana, rui = seated(web, ANA_TO_ROLL, 1, 2)
    message = {"json": {"prompt": ana["prompt"], "words": ["3"]}}
    message["headers"] = {"Idempotency-Key": "k"}
    answers = [ana.web.post("/play/answer", **message).json() for _ in range(2)]
    assert (answers, lines(rig, 2)) == ([{"question": None}] * 2, ["roll 1", "roll 3"])
    assert rui.web.post("/play/answer", **message).status_code == 409


def test_joining_twice_seats_no_orphan(web, rig):
    (phone,) = seated(web, ANA_TO_ROLL, None)
    assert phone.knock().json() == phone.knock().json()
    rig.wait(A_MOMENT)
    rig.press(1)
    assert rig.snapshot.knocking is None
