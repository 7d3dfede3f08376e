use std::fs;

use super::*;

fn try_render(name: &str, options: &str, script: &str) -> (Ran, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    (
        ran(gears().arg("render").args(options.split_whitespace()).arg("-o").arg(&path).write_stdin(script)),
        fs::read(path).ok(),
    )
}

fn render(name: &str, options: &str, script: &str) -> Vec<u8> {
    let (ran, picture) = try_render(name, options, script);
    assert_eq!(ran.code, 0, "{ran:?}");
    picture.unwrap()
}

#[test]
fn the_svg_of_a_start_and_of_part_of_a_row_in_korean() {
    let svg = |options: &str| String::from_utf8(render("a.svg", options, SCRIPT)).unwrap();
    insta::assert_snapshot!("start", svg("--move 0"));
    insta::assert_snapshot!("part_in_korean", svg("--gears 3-4 --lang ko"));
}

#[test]
fn the_png_has_each_top_pole_in_its_colour_with_its_letter() {
    let picture = tiny_skia::Pixmap::decode_png(&render(
        "a.PNG",
        "--case 2",
        &format!("00000000 00000000 00000000 00000000 0\n{SCRIPT}"),
    ))
    .unwrap();
    let mut poles = String::new();
    for gear in 0..4 {
        // A radius is 150 pixels.
        let (x, y) = (195 + 330 * gear, 321 - 125);
        let pixel = picture.pixel(x + 20, y).unwrap();
        poles.push(if pixel.blue() > pixel.red() { 'S' } else { 'N' });
        assert!((x - 10..x + 10).any(|x| picture.pixel(x, y).unwrap().green() > 230), "no letter on gear {gear}");
    }
    assert_eq!(poles, "NSNS");
}

#[test]
fn the_gif_loops_through_the_chosen_moves() {
    let frames = |options: &str| {
        let bytes = render("a.gif", options, SCRIPT);
        let decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
        assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
        decoder.into_iter().map(Result::unwrap).count()
    };
    assert_eq!([frames(""), frames("--from 1 --move 2"), frames("--move 0")], [25, 9, 1]);
}

#[test]
fn what_cannot_be_drawn_says_how_to_choose_a_part() {
    let large = output("gen --format boj15662 --seed 1 --gears 17 --moves 101", "");
    for (name, options, reason) in [
        ("a.png", "", "--gears 1-16"),
        ("a.gif", "--gears 2-3", "--from 0 --move 100"),
        ("a.png", "--gears 10-18", "--gears must be from 1 to 17"),
        ("a.png", "--move 102", "--move must be from 0 to 101"),
        ("a.png", "--case 0", "--case must be from 1 to 1"),
        ("a.jpg", "", ".png, .svg or .gif"),
        ("no/a.svg", "--gears 1", "cannot write"),
    ] {
        let (ran, picture) = try_render(name, options, &large);
        assert_refused(&ran, reason);
        assert_eq!(picture, None);
    }
}
