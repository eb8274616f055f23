//! The way out of a module: objects, assembly text, raw code, or a list of instructions.

use alloc::string::String;
use alloc::vec::Vec;

use mclower_emit::Recorder;
use mclower_emit::isa::Notation;
use mclower_emit::object::ObjectStreamer;
#[cfg(feature = "spirv")]
use mclower_emit::spirv::{BinaryWriter, TextWriter, Version};
use mclower_emit::text::TextStreamer;
use mclower_lowering::{Options, drafting_workers, explain, new_context, print};

use crate::image::Image;
use crate::listing::Listing;
use crate::{Error, MachineModule, RelocationModel, Result, StackMapFormat};

/// Lowers modules. It holds only settings, so one emitter serves any number of modules and threads.
///
/// The same module and settings always give the same bytes.
///
/// ```
/// # #[cfg(all(feature = "aarch64", feature = "mir"))] {
/// # let text = "name: zero\nbody: |\n  bb.0:\n    $w0 = MOVZWi 0, 0\n    RET $lr\n";
/// # let module = mclower::mir::Reader::new().triple("aarch64-linux-gnu").read(text)?.into_module();
/// let emitter = mclower::Emitter::new().function_sections(true);
/// assert!(emitter.assembly(&module)?.contains(".section\t.text.zero"));
/// # }
/// # Ok::<(), mclower::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Emitter {
    options: Options,
    notation: Notation,
    threads: usize,
}

impl Emitter {
    /// An emitter of position-independent code, with all functions in one section.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets where the code may be loaded. For MIR, give the model that llc was given.
    #[must_use]
    pub fn relocation_model(mut self, model: RelocationModel) -> Self {
        self.options.relocation_model = model;
        self
    }

    /// Gives each function a section of its own, so that the linker can drop those that are unused.
    #[must_use]
    pub fn function_sections(mut self, separate: bool) -> Self {
        self.options.function_sections = separate;
        self
    }

    /// Gives each variable a section of its own.
    #[must_use]
    pub fn data_sections(mut self, separate: bool) -> Self {
        self.options.data_sections = separate;
        self
    }

    /// Sets how stack maps are stored.
    #[must_use]
    pub fn stack_maps(mut self, format: StackMapFormat) -> Self {
        self.options.stack_maps = format;
        self
    }

    /// Sets how [`assembly`](Self::assembly) and [`listing`](Self::listing) write operands.
    #[must_use]
    pub fn notation(mut self, notation: Notation) -> Self {
        self.notation = notation;
        self
    }

    /// Sets the most threads to use; 0 is one for each core. The output, or the error, is the same for any number.
    ///
    /// The calling thread lays the functions out in order, while the others encode those ahead of it. That serves
    /// large modules for AArch64, SystemZ and x86-64 that no builder has encoded already, and needs the `std` feature.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The bytes of an object file.
    pub fn object(&self, module: &MachineModule) -> Result<Vec<u8>> {
        #[cfg(feature = "spirv")]
        if is_spirv(module) {
            return self.spirv(module, BinaryWriter::new)?.finish();
        }
        self.image(module)?.to_object()
    }

    /// The sections, with their bytes and relocations, and the place of every label.
    pub fn image(&self, module: &MachineModule) -> Result<Image> {
        let mut context = new_context(module);
        let mut streamer = ObjectStreamer::new(&mut context)?;
        streamer.reserve(&mut context, module.functions().map(|(_, function)| function.instrs().len()).sum());
        let options = Options { workers: drafting_workers(module, self.threads), ..self.options };
        let symbols = print(module, &options, &mut context, &mut streamer)?;
        let _span = tracing::debug_span!("layout").entered();
        let image = streamer.finish(context).map_err(|error| explain(module, error))?;
        Ok(Image::new(image, symbols))
    }

    /// GNU-style assembly text, or SPIR-V's.
    pub fn assembly(&self, module: &MachineModule) -> Result<String> {
        #[cfg(feature = "spirv")]
        if is_spirv(module) {
            self.object(module)?;
            return self.spirv(module, TextWriter::new)?.finish();
        }
        // Some faults show only in layout. Text that an assembler would refuse is no better than a wrong object.
        let image = self.image(module)?;
        let mut context = new_context(module);
        context.notation = self.notation;
        context.symbols.spell_like(image.symbol_names());
        let mut streamer = TextStreamer::new(&context)?;
        print(module, &self.options, &mut context, &mut streamer)?;
        Ok(streamer.finish())
    }

    /// The real instructions that the module's MachineInstrs become.
    pub fn listing(&self, module: &MachineModule) -> Result<Listing> {
        if is_spirv(module) {
            return Err(mclower_emit::error::unsupported("a listing of SPIR-V, whose `assembly` is one"));
        }
        let (mut context, mut recorder) = (new_context(module), Recorder::default());
        context.notation = self.notation;
        print(module, &self.options, &mut context, &mut recorder)?;
        Ok(Listing::new(context, recorder))
    }

    /// Checks the module, and gives every instruction whose operands are wrong in number, kind, class or range.
    /// Emitting makes the same checks, and stops at the first fault.
    pub fn verify(&self, module: &MachineModule) -> Result<(), Vec<Error>> {
        if is_spirv(module) {
            return self.object(module).map(drop).map_err(|error| alloc::vec![error]);
        }
        match mclower_lowering::verify(module, &self.options) {
            faults if faults.is_empty() => self.image(module).map(drop).map_err(|error| alloc::vec![error]),
            faults => Err(faults),
        }
    }

    #[cfg(feature = "spirv")]
    fn spirv<Writer: mclower_emit::Streamer>(
        &self,
        module: &MachineModule,
        new: fn(Version) -> Writer,
    ) -> Result<Writer> {
        let mut context = new_context(module);
        let mut writer = new(Version::of_triple(&context.triple)?.unwrap_or(Version::DEFAULT));
        print(module, &self.options, &mut context, &mut writer)?;
        Ok(writer)
    }
}

fn is_spirv(module: &MachineModule) -> bool {
    module.target().format() == crate::ObjectFormat::Spirv
}
