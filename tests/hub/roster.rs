use serde_json::Value;

use crate::hub::*;

const THREE: &str = "Zoë Quince; Baron Russet grapes 2 peppers 1; Lady Muscat artillery 1";

/// Each name with its prize; or the refusal.
fn read(hub: &Hub, file: impl AsRef<[u8]>) -> String {
    read_with(hub, "", file)
}

fn ask(hub: &Hub, choices: &str, file: impl AsRef<[u8]>) -> Answer {
    hub.call("POST", &format!("/api/roster?ruleset=mornington{choices}"), file.as_ref())
}

fn notes(hub: &Hub, file: impl AsRef<[u8]>) -> String {
    ask(hub, "", file).ok()["notes"].to_string()
}

fn read_with(hub: &Hub, choices: &str, file: impl AsRef<[u8]>) -> String {
    let answer = ask(hub, choices, file);
    let Some(players) = answer.body["players"].as_array() else { return answer.body["detail"].to_string() };
    let player = |player: &Value| {
        let mut prize: Vec<_> =
            player["prize"].as_object().unwrap().iter().map(|(kind, count)| format!(" {kind} {count}")).collect();
        prize.sort();
        player["name"].as_str().unwrap().to_owned() + &prize.concat()
    };
    players.iter().map(player).collect::<Vec<_>>().join("; ")
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let hub = Hub::start();
    let clean = "Name,Grapes,Peppers,Bananas\nZoë Quince,,,\nBaron Russet,2,1,0\nLady Muscat,,,1\n";
    let files = [
        clean.as_bytes().to_vec(),
        format!("```csv\n{}```", clean.replace(",2,", ",2E+00,")).into_bytes(),
        format!("\u{feff}sep=;\r\n{}", clean.replace(',', ";").replace('\n', "\r\n").replace(";2;", ";2,0;")).into_bytes(),
        format!("\u{feff}{}", clean.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("Players,,,\nHeat 1,,,\n,,,\n{clean},,,\nTotal,2,1,1\n").into_bytes(),
        "Email,First name,Surname,Prize\nz@example.org,Zoë,Quince,none\nb@example.org,Baron,Russet,\"2 grapes, and a pepper\"\n,Lady,Muscat,Banana".into(),
        include_bytes!("../fixtures/roster.xlsx").to_vec(),
    ];
    for file in files {
        assert_eq!(read(&hub, &file), THREE, "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn a_pasted_list_is_a_name_to_a_line_or_one_line_of_names() {
    let hub = Hub::start();
    for pasted in [
        "Ann\n\n Дмитрий \nΖωή\nann\n",
        "Players:\nAnn\nДмитрий\nΖωή",
        "1. Ann\n2) Дмитрий\n• Ζωή",
        "Ann, Дмитрий, Ζωή",
    ] {
        assert_eq!(read(&hub, pasted), "Ann; Дмитрий; Ζωή", "{pasted}");
    }
    assert_eq!(read(&hub, "Pepper\nNick\nBadge"), "Pepper; Nick; Badge");
    assert_eq!(read(&hub, "\"Ann\nBo"), "\"Ann; Bo");
    assert_eq!(read(&hub, "Thimble, Friar\n7 of 9\n=SUM(A1)"), "Thimble, Friar; 7 of 9; =SUM(A1)");
}

#[test]
fn what_is_in_doubt_is_refused_by_its_row() {
    let hub = Hub::start();
    for (file, cause) in [
        ("Ann,2\nBo,1", "none is headed “Name”"),
        ("Name,Grapes\n\nAnn,1.5", "in row 3, under grapes, “1.5” is not a whole number"),
        ("Name,Grapes\nAnn,-1", "“-1” is not a whole number"),
        ("Name,Grapes\n,2", "in row 2, there is no name"),
        ("Name,Grapes\nThimble, Friar,2", "more cells than headings"),
        ("Name,Grapes\nAnn,1\nANN,2", "row 3 names Ann again, with another prize"),
        ("Name,Prize\nAnn,a yacht", "“a yacht” is not understood"),
        ("Name,Apples,Infantry\nAnn,1,1", "the same as an earlier one"),
        ("Name\n", "names nobody"),
        ("Grapes\n2\n1", "names nobody"),
        ("Nome,Cognome\nAnn,Quince", "none is headed “Name”"),
        ("ann@example.org\nbo@example.org", "names nobody. Row 1 is left out: it has an address"),
        ("PK\u{3}\u{4}cut short", "not a whole xlsx"),
        ("\0\u{1}\u{2}", "neither text nor an xlsx"),
        (&"Ann\n".repeat(2001), "more than 2000 rows"),
    ] {
        let said = read(&hub, file);
        assert!(said.contains(cause), "{cause}: {said}");
    }
    assert_eq!(hub.with_token(None).call("POST", "/api/roster?ruleset=mornington", b"Ann").status, 401);
}

#[test]
fn the_name_for_the_screen_is_found_under_the_usual_headings_of_four_languages() {
    let hub = Hub::start();
    let whole = ["What's your name?", "Name (as you like it)", "Teilnehmer*in", "Vor- und Nachname", "Nom complet"];
    for heading in whole.into_iter().chain(["Nombre y apellidos", "¿Cómo te llamas?", "PlayerName"]) {
        let file = format!("Order name,Product,{heading}\nThe Buyer,Player,Zoë Quince\nThe Buyer,Player,Bo Russet");
        assert_eq!(read(&hub, file), "Zoë Quince; Bo Russet", "{heading}");
    }
    let parts = ["Given name,Family name", "Vorname,Name", "Vorname,Nachname", "Prénom,Nom", "Nombre,Apellidos"];
    for headings in
        parts.into_iter().chain(["Attendee name: Given name,Attendee name: Family name", "Name (First),Name (Last)"])
    {
        assert_eq!(read(&hub, format!("{headings}\nZoë,Quince\nBo,Russet")), "Zoë Quince; Bo Russet", "{headings}");
    }
    assert_eq!(read(&hub, "Name,First name\nZoë Quince,Zoë"), "Zoë Quince");
    let chosen =
        ["Badge", "Name to print on your badge", "Preferred first name", "What should we call you?", "Nickname"];
    for heading in chosen.into_iter().chain(["Spitzname", "Pseudo", "Apodo", "Nombre preferido"]) {
        let file = format!("Legal name,{heading}\nZoë Quince,The Duchess\nBo Russet,\nCy Muscat,N/A");
        assert_eq!(read(&hub, &file), "The Duchess; Bo Russet; Cy Muscat", "{heading}");
        assert!(notes(&hub, &file).contains("Row 3 (Bo Russet) has no name under"));
    }
    for not_names in
        ["Badge\nAnn,Day\nBo,Day\nCy,Weekend", "Badge\nAnn,101\nBo,102\nCy,103", "Name badge\nAnn,yes\nBo,no\nCy,"]
    {
        assert_eq!(read(&hub, format!("Name,{not_names}")), "Ann; Bo; Cy");
    }
}

#[test]
fn no_address_or_telephone_number_becomes_part_of_a_name() {
    let hub = Hub::start();
    for pasted in [
        "To: Ann Quince <ann@example.org>, \"Bo Russet\" <bo@example.org>, cy@example.org",
        "Ann Quince <ann@example.org> Bo Russet <bo@example.org>",
        "Ann Quince <ann@example.org>;\nBo Russet <bo@example.org>;",
        "Ann Quince (ann@example.org)\nBo Russet - bo@example.org",
        "Ann Quince, ann@example.org\nBo Russet, bo@example.org",
        "1. Ann Quince (202) 555-0142\n2. Bo Russet tel: +44 (0)7700 900001",
        "Nome\tE-mail\nAnn Quince\tann@example.org\nBo Russet\tbo@example.org",
        "Name\nAnn Quince (07700 900002)\nBo Russet\ncy@example.org",
    ] {
        assert_eq!(read(&hub, pasted), "Ann Quince; Bo Russet", "{pasted}");
        assert_ne!(notes(&hub, pasted), "[]");
    }
    assert_eq!(read(&hub, "@quince\nAgent 007\n#1 Fan\nAnn (Annie)"), "@quince; Agent 007; #1 Fan; Ann (Annie)");
}

#[test]
fn whoever_has_cancelled_or_failed_a_lookup_is_left_out_and_named() {
    let hub = Hub::start();
    for (heading, coming, not) in [
        ("Status", "paid", "Refunded"),
        ("Bestellstatus", "bezahlt", "storniert"),
        ("Statut", "payé", "Annulée"),
        ("Estado", "pagado", "cancelado"),
        ("Are you attending?", "Yes", "No, sorry"),
        ("Cancelled", "", "TRUE"),
    ] {
        let file = format!("Name;{heading}\nAnn;{coming}\nBo;{not}");
        assert_eq!(read(&hub, &file), "Ann");
        assert!(notes(&hub, &file).contains(&format!("Row 3 (Bo) is left out: “{heading}” says “{not}”.")));
    }
    for error in ["#N/A", "#REF!", "#NV", "#¿NOMBRE?", "Err:502", "0"] {
        let file = format!("Name,Grapes\n{error},{error}\nAnn,");
        assert_eq!(read(&hub, &file), "Ann", "{error}");
        assert!(notes(&hub, &file).contains(&format!("Row 2 is left out: “{error}” is not a name.")));
    }
}

#[test]
fn each_kind_of_workbook_is_read_as_its_owner_sees_it_and_no_sheet_is_dropped_in_silence() {
    let hub = Hub::start();
    let fixture = |name| std::fs::read(format!("{}/../../tests/fixtures/rosters/{name}", env!("CARGO_MANIFEST_DIR")));
    for name in ["heats.xlsx", "heats.xls", "heats.ods"] {
        let file = fixture(name).unwrap();
        assert_eq!(read(&hub, &file), "Zoë Quince; Baron Russet grapes 2; Lady Muscat", "{name}");
        let wanted = json!([
            "The sheet “Rota” is not used.",
            "The sheet “Heat 2” is not used.",
            "Row 3 (Count Hidden) is left out: it is hidden or filtered out.",
            "Row 5 (Dame Struck) is left out: it is struck out.",
        ]);
        assert_eq!(notes(&hub, &file), wanted.to_string(), "{name}");
        assert_eq!(read_with(&hub, "&sheet=3", &file), "Sir Pomelo");
    }
    assert!(read(&hub, fixture("far-off-cell.ods").unwrap()).contains("spread over more than"));
    assert!(notes(&hub, "Name,\nAnn,vegan").contains("The column “B” is not used."));
    assert!(notes(&hub, format!("Name{0}Grapes\nAnn{0}2", ",".repeat(200))).contains("first 200 columns"));
}

#[test]
fn text_that_is_not_unicode_is_read_only_in_the_encoding_that_is_chosen() {
    let (hub, from_a_mac) = (Hub::start(), b"Name\rZo\x91\rRen\x8ee");
    assert_eq!(ask(&hub, "", from_a_mac).code(), (400, "wrong-encoding"));
    assert!(read(&hub, from_a_mac).contains("not Unicode"));
    assert_eq!(read_with(&hub, "&encoding=macintosh", from_a_mac), "Zoë; Renée");
    assert_eq!(read_with(&hub, "&encoding=windows-1252", b"Zo\xeb"), "Zoë");
    let premises = format!("/api/games/{}/premises", hub.started_game(setup(2)));
    assert_eq!(hub.call("POST", &premises, b"Zo\x91: all things ripen").code(), (400, "wrong-encoding"));
    assert_eq!(hub.call("PUT", "/api/commentary", b"[aside]\nZo\x91.").code(), (400, "wrong-encoding"));
}

#[test]
fn the_table_marks_what_is_in_doubt_and_the_organisers_choices_overrule_the_guess() {
    let (hub, file) = (Hub::start(), "Nome,Cognome,Grapes\nAnn,Quince,lots\nBo,Russet,2");
    let guess = ask(&hub, "&table=true", file).ok()["table"].take();
    assert!(guess["notes"][0].as_str().unwrap().starts_with("Check this"));
    assert_eq!([&guess["headings"], &guess["columns"]], [&json!(0), &json!(["A", "B", "C"])]);
    let chosen = ask(&hub, "&table=true&headings=1&name=1,2", file).ok();
    assert_eq!(chosen["players"], json!([{"name": "Bo Russet", "prize": {"grapes": 2}}]));
    let row = &chosen["table"]["rows"][0];
    assert_eq!([&row["cells"], &row["player"]["name"]], [&json!(["Ann", "Quince", "lots"]), &json!("Ann Quince")]);
    assert!(row["left_out"].as_str().unwrap().contains("“lots” is not a whole number"));
    for bad in ["&name=0", "&name=4", "&name=x", "&sheet=0", "&sheet=2", "&headings=9", "&encoding=runes"] {
        assert_eq!(ask(&hub, bad, file).code(), (400, "malformed"), "{bad}");
    }
}

#[test]
fn pronouns_are_read_from_their_column_and_a_sentence_there_is_left_out() {
    let file = "Name,Preferred pronouns\nClem,they/them\nRusty,N/A\nDam,I would much rather not put these on a screen";
    let players = ask(&Hub::start(), "", file).ok()["players"].take();
    assert_eq!([0, 1, 2].map(|row| players[row]["pronouns"].as_str()), [Some("they/them"), None, None]);
}
