//! The operands that name something outside a wave's registers: `hwreg(...)` and `sendmsg(...)`.

use alloc::string::String;
use core::ops::RangeInclusive;

use super::{Codec, Fit, Gpu, Misfit, Printer, Reader, Site, halfword};
use crate::Operand;
use crate::amdgpu::isa::feature;

/// A number with a name in some generations, which are counted in tenths: 103 is GFX10.3.
struct Named(u32, &'static str, RangeInclusive<u8>);

const ALWAYS: RangeInclusive<u8> = 90..=110;
const BEFORE_GFX11: RangeInclusive<u8> = 90..=103;
const SINCE_GFX10: RangeInclusive<u8> = 100..=110;
const GFX11: RangeInclusive<u8> = 110..=110;

impl Named {
    fn is_on(&self, gpu: Gpu) -> bool {
        self.2.contains(&match gpu.generation() {
            9 => 90,
            10 if gpu.has(feature::GFX10_3_INSTS) => 103,
            10 => 100,
            _ => 110,
        })
    }
}

fn name_of(list: &[Named], number: u32, gpu: Gpu) -> Option<&'static str> {
    list.iter().find(|named| named.0 == number && named.is_on(gpu)).map(|named| named.1)
}

/// Reads a name of `list`, if one is next. That of another generation is an error.
fn parse_name(list: &[Named], text: &mut Reader, gpu: Gpu, must: &'static str) -> Fit<Option<u32>> {
    if let Some(named) = list.iter().find(|named| named.is_on(gpu) && text.word(named.1)) {
        return Ok(Some(named.0));
    }
    if list.iter().any(|named| text.word(named.1)) { Err(Misfit::Must(must)) } else { Ok(None) }
}

/// Some bits of a hardware register: `hwreg(HW_REG_MODE, 4, 2)`.
pub(crate) struct HardwareField;

const HARDWARE_REGISTERS: &[Named] = &[
    Named(1, "HW_REG_MODE", ALWAYS),
    Named(2, "HW_REG_STATUS", ALWAYS),
    Named(3, "HW_REG_TRAPSTS", ALWAYS),
    Named(4, "HW_REG_HW_ID", 90..=90),
    Named(5, "HW_REG_GPR_ALLOC", ALWAYS),
    Named(6, "HW_REG_LDS_ALLOC", ALWAYS),
    Named(7, "HW_REG_IB_STS", ALWAYS),
    Named(15, "HW_REG_SH_MEM_BASES", ALWAYS),
    Named(16, "HW_REG_TBA_LO", BEFORE_GFX11),
    Named(17, "HW_REG_TBA_HI", BEFORE_GFX11),
    Named(18, "HW_REG_TMA_LO", BEFORE_GFX11),
    Named(19, "HW_REG_TMA_HI", BEFORE_GFX11),
    Named(18, "HW_REG_PERF_SNAPSHOT_PC_LO", GFX11),
    Named(19, "HW_REG_PERF_SNAPSHOT_PC_HI", GFX11),
    Named(20, "HW_REG_FLAT_SCR_LO", SINCE_GFX10),
    Named(21, "HW_REG_FLAT_SCR_HI", SINCE_GFX10),
    Named(22, "HW_REG_XNACK_MASK", 100..=100),
    Named(23, "HW_REG_HW_ID1", SINCE_GFX10),
    Named(23, "HW_REG_HW_ID", 100..=103),
    Named(24, "HW_REG_HW_ID2", SINCE_GFX10),
    Named(25, "HW_REG_POPS_PACKER", 100..=103),
    Named(27, "HW_REG_PERF_SNAPSHOT_DATA", GFX11),
    Named(29, "HW_REG_SHADER_CYCLES", 103..=110),
];

impl HardwareField {
    fn pack(register: u32, offset: u32, size: u32) -> u32 {
        register | offset << 6 | (size - 1) << 11
    }

    fn parse_register(text: &mut Reader, gpu: Gpu) -> Fit<u32> {
        parse_name(HARDWARE_REGISTERS, text, gpu, "a hardware register that exists")?
            .map_or_else(|| text.number_in(0..=63), Ok)
    }

    /// Reads what follows `hwreg(`.
    fn parse_arguments(text: &mut Reader, gpu: Gpu) -> Fit<u32> {
        let register = Self::parse_register(text, gpu)?;
        let (mut offset, mut size) = (0, 32);
        if text.eat(b',') {
            offset = text.number_in(0..=31)?;
            text.expect(b',')?;
            size = text.number_in(1..=32)?;
        }
        text.expect(b')')?;
        Ok(Self::pack(register, offset, size))
    }

    /// Reads the rest of `{id: 1, offset: 4, size: 2}`.
    fn parse_record(text: &mut Reader, gpu: Gpu) -> Fit<u32> {
        let (mut register, mut offset, mut size) = (None, None, None);
        loop {
            if register.is_none() && text.key("id") {
                register = Some(Self::parse_register(text, gpu)?);
            } else if offset.is_none() && text.key("offset") {
                offset = Some(text.number_in(0..=31)?);
            } else if size.is_none() && text.key("size") {
                size = Some(text.number_in(1..=32)?);
            } else {
                return Err(Misfit::Invalid);
            }
            if !text.eat(b',') {
                text.expect(b'}')?;
                return Ok(Self::pack(register.unwrap_or(0), offset.unwrap_or(0), size.unwrap_or(32)));
            }
        }
    }
}

impl Codec for HardwareField {
    fn encode(&self, operand: Operand, _: &mut Site) -> Fit<u32> {
        halfword(operand)
    }

    fn print(&self, field: u32, site: &Site, out: &mut Printer) {
        let (register, offset, size) = (field & 63, field >> 6 & 31, (field >> 11) + 1);
        match name_of(HARDWARE_REGISTERS, register, site.gpu) {
            Some(name) => put!(out, "hwreg({name}"),
            None => put!(out, "hwreg({register}"),
        }
        if (offset, size) != (0, 32) {
            put!(out, ", {offset}, {size}");
        }
        out.push(')');
    }

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        if text.call("hwreg") {
            Self::parse_arguments(text, site.gpu)
        } else if text.eat(b'{') {
            Self::parse_record(text, site.gpu)
        } else {
            text.number_in(0..=0xffff)
        }
    }

    fn expected(&self, _: &Site) -> String {
        "a 16-bit number, or `hwreg(register, offset, size)` with a name or 0..63, 0..31 and 1..32".into()
    }
}

/// A message, with its operation and stream if it has them: `sendmsg(MSG_GS, GS_OP_EMIT, 1)`.
pub(crate) struct Message;

const GEOMETRY: u32 = 2;
const GEOMETRY_DONE: u32 = 3;
const SYSTEM: u32 = 15;

const MESSAGES: &[Named] = &[
    Named(1, "MSG_INTERRUPT", ALWAYS),
    Named(GEOMETRY, "MSG_GS", BEFORE_GFX11),
    Named(GEOMETRY_DONE, "MSG_GS_DONE", BEFORE_GFX11),
    Named(2, "MSG_HS_TESSFACTOR", GFX11),
    Named(3, "MSG_DEALLOC_VGPRS", GFX11),
    Named(4, "MSG_SAVEWAVE", BEFORE_GFX11),
    Named(5, "MSG_STALL_WAVE_GEN", ALWAYS),
    Named(6, "MSG_HALT_WAVES", ALWAYS),
    Named(7, "MSG_ORDERED_PS_DONE", BEFORE_GFX11),
    Named(8, "MSG_EARLY_PRIM_DEALLOC", BEFORE_GFX11),
    Named(9, "MSG_GS_ALLOC_REQ", ALWAYS),
    Named(10, "MSG_GET_DOORBELL", BEFORE_GFX11),
    Named(11, "MSG_GET_DDID", 100..=103),
    Named(SYSTEM, "MSG_SYSMSG", ALWAYS),
    Named(128, "MSG_RTN_GET_DOORBELL", GFX11),
    Named(129, "MSG_RTN_GET_DDID", GFX11),
    Named(130, "MSG_RTN_GET_TMA", GFX11),
    Named(131, "MSG_RTN_GET_REALTIME", GFX11),
    Named(132, "MSG_RTN_SAVE_WAVE", GFX11),
    Named(133, "MSG_RTN_GET_TBA", GFX11),
    Named(134, "MSG_RTN_GET_TBA_TO_PC", GFX11),
];
const GEOMETRY_OPERATIONS: &[Named] = &[
    Named(0, "GS_OP_NOP", ALWAYS),
    Named(1, "GS_OP_CUT", ALWAYS),
    Named(2, "GS_OP_EMIT", ALWAYS),
    Named(3, "GS_OP_EMIT_CUT", ALWAYS),
];
const SYSTEM_OPERATIONS: &[Named] = &[
    Named(1, "SYSMSG_OP_ECC_ERR_INTERRUPT", ALWAYS),
    Named(2, "SYSMSG_OP_REG_RD", ALWAYS),
    Named(4, "SYSMSG_OP_TTRACE_PC", ALWAYS),
];

impl Message {
    /// The bits of the message's own number. In GFX11 they took over those of the operation.
    fn mask(gpu: Gpu) -> u32 {
        if gpu.generation() < 11 { 0x0f } else { 0xff }
    }

    fn pack(message: u32, operation: u32, stream: u32) -> u32 {
        message | operation << 4 | stream << 8
    }

    fn operations(message: u32, gpu: Gpu) -> &'static [Named] {
        match message {
            SYSTEM => SYSTEM_OPERATIONS,
            GEOMETRY if gpu.generation() < 11 => &GEOMETRY_OPERATIONS[1..],
            GEOMETRY_DONE if gpu.generation() < 11 => GEOMETRY_OPERATIONS,
            _ => &[],
        }
    }

    fn has_streams(message: u32, operation: u32) -> bool {
        matches!(message, GEOMETRY | GEOMETRY_DONE) && operation != 0
    }

    /// Reads what follows `sendmsg(`. A message given by name must have the arguments that it needs, and no others.
    fn parse_arguments(text: &mut Reader, gpu: Gpu) -> Fit<u32> {
        let named = parse_name(MESSAGES, text, gpu, "a message that exists")?;
        let message = named.map_or_else(|| text.number_in(0..=Self::mask(gpu).into()), Ok)?;
        let operations = Self::operations(message, gpu);
        let (mut operation, mut stream) = (None, None);
        if text.eat(b',') {
            let name = operations.iter().find(|named| text.word(named.1));
            operation = Some(name.map_or_else(|| text.number_in(0..=7), |named| Ok(named.0))?);
            stream = text.eat(b',').then(|| text.number_in(0..=3)).transpose()?;
        }
        text.expect(b')')?;
        if named.is_some() {
            if !operation.map_or(operations.is_empty(), |number| name_of(operations, number, gpu).is_some()) {
                return Err(Misfit::Must("a message with one of its own operations, if it has any,"));
            }
            if stream.is_some() && !Self::has_streams(message, operation.unwrap_or(0)) {
                return Err(Misfit::Must("a message without a stream"));
            }
        }
        Ok(Self::pack(message, operation.unwrap_or(0), stream.unwrap_or(0)))
    }
}

impl Codec for Message {
    fn print(&self, field: u32, site: &Site, out: &mut Printer) {
        let message = field & Self::mask(site.gpu);
        let (operation, stream) = if site.gpu.generation() < 11 { (field >> 4 & 7, field >> 8 & 3) } else { (0, 0) };
        let operations = Self::operations(message, site.gpu);
        match (name_of(MESSAGES, message, site.gpu), name_of(operations, operation, site.gpu)) {
            (Some(name), None) if operations.is_empty() && operation | stream == 0 => put!(out, "sendmsg({name})"),
            (Some(name), Some(action)) if Self::has_streams(message, operation) => {
                put!(out, "sendmsg({name}, {action}, {stream})");
            }
            (Some(name), Some(action)) if stream == 0 => put!(out, "sendmsg({name}, {action})"),
            _ if field == Self::pack(message, operation, stream) => {
                put!(out, "sendmsg({message}, {operation}, {stream})")
            }
            _ => put!(out, "{field}"),
        }
    }

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32> {
        let field =
            if text.call("sendmsg") { Self::parse_arguments(text, site.gpu) } else { text.number_in(0..=0xffff) }?;
        if field >> site.width == 0 { Ok(field) } else { Err(Misfit::Invalid) }
    }

    fn expected(&self, site: &Site) -> String {
        alloc::format!("a number of {} bits, or `sendmsg(message, operation, stream)`", site.width)
    }
}
