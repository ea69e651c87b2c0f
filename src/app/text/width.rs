//! How wide a line of bold text is, without the layout that measuring it would cost.

/// A generous estimate, in ems. Styles fit a headline or a name by it, and wrap what still spills.
pub fn in_ems(text: &str) -> u32 {
    let tenths = |c: char| match c {
        '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' => 0,
        ' ' | '\'' | '!' | 'i' | 'l' => 3,
        'M' | 'W' | 'm' | 'w' | 'Ж' | 'Ш' | 'Щ' | 'ж' | 'ш' | 'щ' => 9,
        '\u{2e80}'.. => 11,
        _ if c.is_uppercase() => 7,
        _ => 6,
    };
    text.chars().map(tenths).sum::<u32>().div_ceil(10)
}
