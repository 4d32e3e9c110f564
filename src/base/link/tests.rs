use proptest::prelude::*;

use super::*;

const SITE: &str = "https://example.org/play_graph/";

fn fox() -> Link {
    Link { kind: Kind::Play, yaml: include_str!("../../../strategies/fox.yaml").to_owned() }
}

fn found(text: &str) -> Vec<Result<Link, String>> {
    find(text).map(|link| link.map_err(|cause| cause.key().to_owned())).collect()
}

fn wrapped(text: &str, width: usize, between: &str) -> String {
    let lines: Vec<_> = text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
    lines.join(between)
}

fn escaped(text: &str, mark: char) -> String {
    let escape = |sign: char| if sign.is_alphanumeric() { sign.into() } else { format!("{mark}{:02X}", sign as u8) };
    text.chars().map(escape).collect()
}

#[test]
fn links_are_found_as_chats_and_mail_deliver_them() {
    let link = fox().at(SITE).unwrap();
    let deliveries = [
        format!("Beat this: {link}. Good luck, 100% #1"),
        format!("<{link}>"),
        format!("[mine]({})", link.replace('_', "\\_")),
        format!("**{link}**"),
        format!("<a href=\"{link}\">mine</a>"),
        format!("{link}\nGrüße\nAda"),
        wrapped(&link, 34, "\r\n> > "),
        wrapped(&link, 75, "=\r\n"),
        wrapped(&link, 10, "\u{200b}"),
        wrapped(&link, 20, "%0A%20"),
        format!("https://filter.example/?url={}&data=05", escaped(&link, '%')),
        wrapped(&format!("https://filter.example/?q={}&sa=D", escaped(&escaped(&link, '%'), '%')), 72, "\n"),
        format!("https://urldefense.proofpoint.com/v2/url?u={}&d=Dw", escaped(&link, '-')),
        format!("https://urldefense.com/v3/__{}__;Iw!!abc$", link.replace('#', "*")),
        fox().at("").unwrap(),
    ];
    for text in &deliveries {
        assert_eq!(found(text), [Ok(fox())], "{text}");
    }
    assert_eq!(found(&deliveries.join("\n")), vec![Ok(fox()); deliveries.len()]);
    assert_eq!(found("https://example.org/manual#section.1.2 and #play, 50%é"), []);
}

#[test]
fn a_link_that_is_cut_off_or_altered_says_so_and_spoils_no_other() {
    let link = fox().at(SITE).unwrap();
    // The last signs may hold only padding.
    for place in SITE.len() + "#play.1.".len()..link.len() - 4 {
        let (before, after) = link.split_at(place);
        assert_eq!(found(&format!("{before}… {link}")), [Err("link-damaged".into()), Ok(fox())]);
        let altered = found(&format!("{before}x{}", &after[1..]));
        assert!(altered == [Err("link-damaged".into())] || altered == [Ok(fox())], "{altered:?}");
    }
}

#[test]
fn a_link_of_a_later_release_says_so() {
    let link = fox().at(SITE).unwrap();
    assert_eq!(found(&link.replace("#play.1.", "#play.2.")), [Err("format-too-new".into())]);
    assert_eq!(found(&link.replace("#play.1.", "#race.1.")), [Err("link-kind-too-new".into())]);
}

#[test]
fn a_link_holds_as_much_as_a_file_and_no_more() {
    let of_size = |bytes| Link { kind: Kind::Look, yaml: " ".repeat(bytes) };
    assert!(found(&of_size(FILE_BYTES).at(SITE).unwrap()) == [Ok(of_size(FILE_BYTES))]);
    let too_large = of_size(FILE_BYTES + 1);
    assert!(too_large.at(SITE).is_err());
    assert_eq!(found(&format!("#look.1.{}", packing::pack(&too_large.yaml))), [Err("link-too-large".into())]);
}

proptest! {
    #[test]
    fn any_text_comes_back_whatever_surrounds_its_link(yaml in ".*", before in ".*", after in ".*", width in 1..90_usize) {
        let link = Link { kind: Kind::HandIn, yaml };
        let address = link.at(SITE).unwrap();
        prop_assert!(address.ends_with(|last: char| last.is_ascii_alphanumeric()));
        prop_assert_eq!(found(&format!("{before} {} {after}", wrapped(&address, width, "\n"))), [Ok(link)]);
    }
}
