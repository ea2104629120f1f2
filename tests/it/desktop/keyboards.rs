//! Real keyboard layouts. Keys are sent by their codes, which name a place and not a symbol.

use super::*;

const CTRL: u8 = 37;
const SHIFT: u8 = 50;
/// Where QWERTY has 1, 2 and 6.
const TOP_ROW: [u8; 3] = [10, 11, 15];
const NUMPAD_DOWN: u8 = 88;
const NUMPAD_RIGHT: u8 = 85;

#[test]
#[ignore = "needs an X server"]
fn digits_arrows_and_zoom_work_on_each_layout() {
    let [one, two, six] = TOP_ROW;
    // The key that has the minus sign.
    for (layout, minus) in [("us", 20), ("de", 61), ("fr", six)] {
        let desktop = Desktop::new();
        let set = desktop.command("setxkbmap").arg(layout).status();
        assert!(set.expect("setxkbmap").success());
        let _app = desktop.launch();
        desktop.board();
        desktop.keys(&format!("ctrl+n {one} {NUMPAD_DOWN} {NUMPAD_RIGHT}"));
        if layout == "fr" {
            desktop.xdotool(&format!("keydown {SHIFT} key {two} keyup {SHIFT}"));
        } else {
            desktop.keys(&two.to_string());
        }
        desktop.xdotool(&format!("keydown {CTRL} key {minus} keyup {CTRL}"));

        let typed = format!("{:.<81}", "1..........2");
        eventually(layout, || (desktop.board() == typed).then_some(()));
        eventually("the zoom", || {
            let text = std::fs::read(desktop.data_folder().join("settings.json")).ok()?;
            let settings: serde_json::Value = serde_json::from_slice(&text).ok()?;
            (settings["zoom"] == -1).then_some(())
        });
    }
}
