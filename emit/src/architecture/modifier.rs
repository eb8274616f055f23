//! How a target declares its relocation modifiers.

/// The spelling and the needs of a relocation modifier.
pub(crate) struct ModifierInfo {
    /// Its name, without punctuation.
    pub(crate) name: &'static str,
    /// Where the name goes.
    pub(crate) style: ModifierStyle,
    /// What it asks of the linker.
    pub(crate) route: Route,
}

impl ModifierInfo {
    /// No modifier.
    pub(crate) const PLAIN: Self = Self { name: "", style: ModifierStyle::Silent, route: Route::Direct };
}

/// Declares a target's modifiers as constants, and `ALL` for `Architecture::modifiers`.
macro_rules! modifiers {
    ($($style:ident, $route:ident { $($constant:ident $name:literal),* $(,)? })*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Number {
            _Plain,
            $($($constant,)*)*
        }

        $($(
            #[doc = concat!("`", $name, "`.")]
            pub const $constant: $crate::Modifier = $crate::Modifier(Number::$constant as u8);
        )*)*

        pub(super) const ALL: &[$crate::architecture::ModifierInfo] = &[
            $crate::architecture::ModifierInfo::PLAIN,
            $($($crate::architecture::ModifierInfo {
                name: $name,
                style: $crate::architecture::ModifierStyle::$style,
                route: $crate::architecture::Route::$route,
            },)*)*
        ];
    };
}

pub(crate) use modifiers;

/// How a modifier is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ModifierStyle {
    /// Not at all.
    Silent,
    /// `:name:symbol+4`.
    Colons,
    /// `:name:(symbol+4)`.
    ColonsAround,
    /// `symbol@name+4`.
    At,
    /// `symbol(name)+4`.
    Parentheses,
    /// `:outer:(symbol(inner))`, where the name is those of the two with a space between them.
    Pair,
    /// `.name symbol`, on a line of its own: a datum, or a mark on the next instruction.
    Directive,
}

/// How the linker gets from a symbol to the value of a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    /// From the symbol's address alone, so its section and an offset may stand in for it.
    Direct,
    /// Through a table entry that the linker makes for the symbol.
    Table,
    /// Through thread-local storage.
    ThreadLocal,
}
