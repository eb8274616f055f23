//! A machine-code backend.
