macro_rules! getter {
    ($name:ident, $value:expr) => {
        /// A constant.
        fn $name() -> u32 { $value }
    };
}
getter!(most_misses, 5);

macro_rules! same {
    ($a:expr) => { assert_eq!(lower($a), $a) };
}

const RULES: [fn(&str) -> bool; 1] = [is_single];

/// One character?
fn is_single(text: &str) -> bool { text.len() == 1 }

/* Lower case. */
fn lower(text: &str) -> String { text.to_lowercase() }

fn helper(n: u32) -> u32 { n } 
/// Never called.
fn only_in_a_string() {}

/// Draws and reads, both inside macros.
fn shout(screen: &drawing::Screen) {
    let mut pens = vec![screen.turtle()];
    println!("{:?}", std::io::stdin().lines().next());
    dbg!(pens.pop().unwrap().write("!"));
}

#[test]
fn rules() {
    same!("a");
    assert!(RULES.iter().all(|rule| rule("a")), "only_in_a_string()");
    assert!(matches!(most_misses(), n if n > 0));
}

proptest! {
    #[test]
    fn long_property(n in 0..5u32) {
        prop_assert!(helper(n) < 5 + 1);
        prop_assert!(helper(n) < 5 + 2);
        prop_assert!(helper(n) < 5 + 3);
        prop_assert!(helper(n) < 5 + 4);
        prop_assert!(helper(n) < 5 + 5);
        prop_assert!(helper(n) < 5 + 6);
        prop_assert!(helper(n) < 5 + 7);
        prop_assert!(helper(n) < 5 + 8);
        prop_assert!(helper(n) < 5 + 9);
        prop_assert!(helper(n) < 5 + 10);
        prop_assert!(helper(n) < 5 + 11);
        prop_assert!(helper(n) < 5 + 12);
        prop_assert!(helper(n) < 5 + 13);
        prop_assert!(helper(n) < 5 + 14);
        prop_assert!(helper(n) < 5 + 15);
        prop_assert!(helper(n) < 5 + 16);
        prop_assert!(helper(n) < 5 + 17);
        prop_assert!(helper(n) < 5 + 18);
        prop_assert!(helper(n) < 5 + 19);
        prop_assert!(helper(n) < 5 + 20);
        prop_assert!(helper(n) < 5 + 21);
        prop_assert!(helper(n) < 5 + 22);
        prop_assert!(helper(n) < 5 + 23);
        prop_assert!(helper(n) < 5 + 24);
        prop_assert!(helper(n) < 5 + 25);
        prop_assert!(helper(n) < 5 + 26);
        prop_assert!(helper(n) < 5 + 27);
        prop_assert!(helper(n) < 5 + 28);
        prop_assert!(helper(n) < 5 + 29);
    }
}
