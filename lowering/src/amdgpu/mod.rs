//! The AMDGPU pass of the AsmPrinter.
