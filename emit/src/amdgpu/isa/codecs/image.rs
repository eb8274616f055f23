//! The dimension of an image, and the rules that relate it and the modifiers to the sizes of the data and the address.

use alloc::string::String;

use super::memory::{after, ensure};
use super::{Codec, Fit, Gpu, Misfit, Printer, Reader, Rule, Site};

/// What an image's dimension means for its addresses.
struct Shape {
    name: &'static str,
    coordinates: u32,
    /// How many of the coordinates have gradients.
    axes: u32,
}

const SHAPES: [Shape; 8] = [
    Shape { name: "1D", coordinates: 1, axes: 1 },
    Shape { name: "2D", coordinates: 2, axes: 2 },
    Shape { name: "3D", coordinates: 3, axes: 3 },
    Shape { name: "CUBE", coordinates: 3, axes: 2 },
    Shape { name: "1D_ARRAY", coordinates: 2, axes: 1 },
    Shape { name: "2D_ARRAY", coordinates: 3, axes: 2 },
    Shape { name: "2D_MSAA", coordinates: 3, axes: 2 },
    Shape { name: "2D_MSAA_ARRAY", coordinates: 4, axes: 2 },
];

fn shape(dim: u32) -> &'static Shape {
    &SHAPES[dim as usize % SHAPES.len()]
}

/// `dim:SQ_RSRC_IMG_2D`, or `dim:2D`.
pub(crate) struct Dimension;

impl Codec for Dimension {
    fn print(&self, field: u32, _: &Site, out: &mut Printer) {
        put!(out, "dim:SQ_RSRC_IMG_{}", shape(field).name);
    }

    fn parse(&self, text: &mut Reader, _: &mut Site) -> Fit<u32> {
        if !text.key("dim") {
            return Err(Misfit::Absent);
        }
        let name = text.name();
        let name = after(name, "SQ_RSRC_IMG_").unwrap_or(name);
        (0..)
            .zip(&SHAPES)
            .find(|(_, shape)| shape.name.eq_ignore_ascii_case(name))
            .map(|(dim, _)| dim)
            .ok_or(Misfit::Invalid)
    }

    fn expected(&self, _: &Site) -> String {
        "1D, 2D, 3D, CUBE, 1D_ARRAY, 2D_ARRAY, 2D_MSAA or 2D_MSAA_ARRAY".into()
    }

    fn absent(&self) -> Option<u32> {
        None
    }
}

/// The data has `words` registers. The fields are dmask, tfe and d16.
pub(crate) struct ImageData {
    pub words: u32,
    /// It is one channel of four texels, whatever dmask says.
    pub gathers: bool,
}

impl Rule for ImageData {
    fn check(&self, fields: &[u32], _: Gpu) -> Result<(), &'static str> {
        let fits = matches!(*fields, [dmask, tfe, d16] if {
            let values = if self.gathers { 4 } else { dmask.count_ones().max(1) };
            values.div_ceil(1 + d16) + tfe == self.words
        });
        ensure(fits, "the size of vdata does not match dmask, d16 and tfe")
    }
}

/// How an address holds its horizontal and vertical gradients.
pub(crate) enum Gradients {
    None,
    Half,
    Full,
}

/// The address has `words` registers. The fields are dim, a16 and nsa.
pub(crate) struct ImageAddress {
    pub words: u32,
    pub extra: u32,
    pub gradients: Gradients,
    pub coordinates: bool,
    pub level: u32,
}

impl ImageAddress {
    fn needed(&self, shape: &Shape, a16: u32) -> u32 {
        let gradients = match self.gradients {
            Gradients::None => 0,
            Gradients::Half => 2 * shape.axes.div_ceil(2),
            Gradients::Full => 2 * shape.axes,
        };
        let coordinates = if self.coordinates { shape.coordinates } else { 0 };
        self.extra + gradients + (coordinates + self.level).div_ceil(1 + a16)
    }
}

impl Rule for ImageAddress {
    fn check(&self, fields: &[u32], _: Gpu) -> Result<(), &'static str> {
        let fits = matches!(*fields, [dim, a16, nsa] if {
            let needed = self.needed(shape(dim), a16);
            // Older assembly has no tuples of five to seven registers, and rounds them up.
            needed == self.words || matches!((needed, self.words, nsa), (5..=7, 8, 0))
        });
        ensure(fits, "the size of vaddr does not match dim and a16")
    }
}

/// The dmask of a gather.
pub(crate) struct OneChannel;

impl Rule for OneChannel {
    fn check(&self, dmask: &[u32], _: Gpu) -> Result<(), &'static str> {
        ensure(matches!(dmask, [1 | 2 | 4 | 8]), "dmask must have exactly one bit set")
    }
}

/// The dmask of an atomic operation.
pub(crate) struct AtomicChannels;

impl Rule for AtomicChannels {
    fn check(&self, dmask: &[u32], _: Gpu) -> Result<(), &'static str> {
        ensure(matches!(dmask, [1 | 3 | 15]), "dmask must be 0x1, 0x3 or 0xf")
    }
}

/// The dim of a load of samples.
pub(crate) struct Multisampled;

impl Rule for Multisampled {
    fn check(&self, dim: &[u32], _: Gpu) -> Result<(), &'static str> {
        ensure(matches!(dim, [6 | 7]), "dim must be 2D_MSAA or 2D_MSAA_ARRAY")
    }
}
