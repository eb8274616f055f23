//! Writes data as a constant of LLVM IR: a packed structure with a field for each piece.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mclower_emit::{Result, error};
use mclower_lowering::ir::{BlockAddress, Data, Piece, Pointee, Pointer};

use super::quote::{name, string};
use super::{Printer, unprintable};

impl Printer<'_> {
    /// A type and a constant. The type is an array of bytes only if `as_bytes` asks for it and the data is one.
    pub(super) fn data(&self, data: &Data, as_bytes: bool) -> Result<String> {
        let (mut types, mut fields) = (Vec::new(), Vec::new());
        for piece in data.pieces() {
            let (of, value) = match piece {
                Piece::Bytes(bytes) => (format!("[{} x i8]", bytes.len()), format!("c{}", string(bytes))),
                Piece::Zeros(count) => (format!("[{count} x i8]"), "zeroinitializer".into()),
                Piece::Pointer(pointer) => self.pointer(pointer)?,
                _ => return Err(unprintable(piece)),
            };
            fields.push(format!("{of} {value}"));
            types.push(of);
        }
        let fields = fields.join(", ");
        Ok(if as_bytes && is_bytes(data) { fields } else { format!("<{{ {} }}> <{{ {fields} }}>", types.join(", ")) })
    }

    /// The type and the value of a pointer.
    fn pointer(&self, &Pointer { target, offset, base, size, .. }: &Pointer) -> Result<(String, String)> {
        if !matches!(size, 1 | 2 | 4 | 8) {
            return Err(error::out_of_range("the size of a pointer", size, "1, 2, 4 or 8"));
        }
        let address = with_offset(self.pointee(target)?, offset);
        if base.is_none() && u32::from(size) == self.pointer_size {
            return Ok(("ptr".into(), address));
        }
        let (of, mut value) = (format!("i{}", size * 8), format!("ptrtoint (ptr {address} to i64)"));
        if let Some(base) = base {
            value = format!("sub (i64 {value}, i64 ptrtoint (ptr {} to i64))", self.pointee(base)?);
        }
        let value = if size < 8 { format!("trunc (i64 {value} to {of})") } else { value };
        Ok((of, value))
    }

    fn pointee(&self, pointee: Pointee) -> Result<String> {
        match pointee {
            Pointee::Global(global) => Ok(format!("@{}", name(self.module.name(global)?))),
            Pointee::LocalEntry(global) => Ok(format!("dso_local_equivalent @{}", name(self.module.name(global)?))),
            Pointee::Block(address) => self.block_address(address, "%"),
            _ => Err(unprintable(pointee)),
        }
    }

    pub(super) fn block_address(&self, address: BlockAddress, block_prefix: &str) -> Result<String> {
        let (function, block) = self.module.block_address(address)?;
        Ok(format!("blockaddress(@{}, {block_prefix}bb{})", name(self.module.name(function)?), block.as_u32()))
    }
}

/// Whether the data can be written as one array of bytes.
pub(super) fn is_bytes(data: &Data) -> bool {
    matches!(data.pieces(), [Piece::Bytes(_) | Piece::Zeros(_)])
}

pub(super) fn with_offset(address: String, offset: i64) -> String {
    if offset == 0 { address } else { format!("getelementptr (i8, ptr {address}, i64 {offset})") }
}
