#[test]
fn gives_up() { let _ = game::give_up; }
