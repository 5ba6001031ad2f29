//! Users' programs: from memory, else from disk, else from the compiler.

use std::collections::BTreeMap;
use std::ffi::CString;
use std::sync::Arc;

use parking_lot::Mutex;
use sha2::{Digest, Sha256};

use super::{Device, Vendor};
use crate::backend::Raw;
use crate::backend::opencl::user::{UserKernel, UserProgram};
use crate::error::{Error, Result, require};
use crate::runtime::{self, COUNTERS, DiskCache};

/// With this many programs in memory, all are forgotten. Those in use live on.
const MAX_REMEMBERED: usize = 1024;

/// Programs and failed builds, by device, source and options.
type Remembered = BTreeMap<(Raw, [u8; 32], String), Result<Program>>;
static REMEMBERED: Mutex<Remembered> = Mutex::new(BTreeMap::new());

enum Code {
    Text(String),
    Binary { bytes: Vec<u8>, options: String },
}

/// OpenCL C, or a driver's binary.
pub struct ProgramSource {
    code: Code,
    hash: [u8; 32],
}

impl ProgramSource {
    /// Source text.
    pub fn new(code: &str) -> Result<Self> {
        require!(!code.is_empty(), "code", "OpenCL C source", "empty text");
        Ok(Self { code: Code::Text(code.into()), hash: Sha256::digest(code).into() })
    }

    /// What [`Program::binary`] gave, and options for its build.
    pub fn from_binary(bytes: &[u8], options: &str) -> Result<Self> {
        require!(!bytes.is_empty(), "binary", "a driver's binary", "no bytes");
        let hash = Sha256::new().chain_update(Sha256::digest(bytes)).chain_update(options).finalize().into();
        Ok(Self { code: Code::Binary { bytes: bytes.into(), options: options.into() }, hash })
    }

    /// Its text; empty for a binary.
    pub fn text(&self) -> &str {
        if let Code::Text(text) = &self.code { text } else { "" }
    }
}

/// The declarations of each kernel's parameters, by its name.
type Signatures = BTreeMap<String, Vec<String>>;

struct Built {
    raw: UserProgram,
    device: &'static runtime::Device,
    signatures: Signatures,
}

/// A program built for one device. Clones are the same program.
#[derive(Clone)]
pub struct Program(Arc<Built>);

fn c_options(parts: &[&str]) -> CString {
    let parts: Vec<&str> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
    CString::new(parts.join(" ").replace('\0', "")).unwrap_or_default()
}

impl Built {
    fn new(raw: UserProgram, device: &'static runtime::Device) -> Result<Self> {
        let signature = |name: String| raw.kernel(&name)?.declarations().map(|declarations| (name, declarations));
        let signatures = raw.kernel_names()?.into_iter().map(signature).collect::<Result<_>>()?;
        Ok(Self { raw, device, signatures })
    }

    /// A line for each kernel, a zero, and the binary: drivers need not know the parameters of a loaded binary.
    fn to_stored(&self) -> Result<Vec<u8>> {
        let line = |(name, declarations): (&String, &Vec<String>)| {
            declarations.iter().fold(name.clone(), |line, declaration| line + "\t" + declaration) + "\n"
        };
        let lines: String = self.signatures.iter().map(line).collect();
        Ok([lines.as_bytes(), &[0], &self.raw.binary()?].concat())
    }

    fn from_stored(device: &'static runtime::Device, stored: &[u8], options: &CString) -> Option<Self> {
        let (lines, binary) = stored.split_at(stored.iter().position(|&byte| byte == 0)?);
        let signature = |line: &str| {
            let mut fields = line.split('\t').map(String::from);
            Some((fields.next()?, fields.collect()))
        };
        let signatures = str::from_utf8(lines).ok()?.lines().map(signature).collect::<Option<_>>()?;
        let binary = Some(&binary[1..]).filter(|binary| !binary.is_empty())?;
        let raw = UserProgram::load(device.context(), device.description().raw, binary, options).ok()?;
        Some(Self { raw, device, signatures })
    }

    fn from_text(device: &'static runtime::Device, text: &str, options: &str) -> Result<Self> {
        let vendor = match Device::from(device).vendor() {
            Vendor::Amd => "-D AMD_DEVICE",
            Vendor::Intel => "-D INTEL_DEVICE",
            _ => "",
        };
        let extra = std::env::var("OPENCV_OPENCL_BUILD_EXTRA_OPTIONS").unwrap_or_default();
        let plain = c_options(&[options, vendor, &extra]);
        let options = c_options(&["-cl-kernel-arg-info", options, vendor, &extra]);
        let (description, spelled) = (device.description(), options.to_string_lossy());
        let identity = ["user", env!("CARGO_PKG_VERSION"), &description.name, &description.toolchain, &spelled, text];
        // An included file may change while the text that names it does not.
        let entry = (!text.contains("include") && !spelled.contains("include")).then(|| DiskCache::entry(&identity));
        let stored = entry.as_ref().and_then(DiskCache::read);
        if let Some(built) = stored.and_then(|stored| Self::from_stored(device, &stored, &options)) {
            return Ok(built);
        }
        let compile = |options: &CString| UserProgram::compile(device.context(), description.raw, text, options);
        let compiled = match compile(&options) {
            // Asked to describe a kernel that has no parameters, NVIDIA's compiler writes PTX that it cannot read.
            Err(Error::Compile(log)) if log.contains("ptxas") => compile(&plain),
            compiled => compiled,
        };
        let built = Self::new(compiled?, device)?;
        COUNTERS.compilations.add(1);
        if let Some(entry) = entry
            && let Ok(stored) = built.to_stored()
        {
            entry.write(&stored);
        }
        Ok(built)
    }
}

impl Program {
    /// Builds a program, without looking in memory. A failure's message holds the build log.
    pub fn build(device: &'static runtime::Device, source: &ProgramSource, options: &str) -> Result<Self> {
        let built = match &source.code {
            Code::Text(text) => Built::from_text(device, text, options)?,
            Code::Binary { bytes, options: own } => {
                let options = c_options(&[options, own]);
                Built::new(UserProgram::load(device.context(), device.description().raw, bytes, &options)?, device)?
            }
        };
        Ok(Self(Arc::new(built)))
    }

    /// The same, but a program, or the log of a failed build, is remembered.
    pub fn get(device: &'static runtime::Device, source: &ProgramSource, options: &str) -> Result<Self> {
        let key = (device.description().raw, source.hash, options.to_string());
        if let Some(known) = REMEMBERED.lock().get(&key) {
            return known.clone();
        }
        let built = Self::build(device, source, options);
        if matches!(built, Ok(_) | Err(Error::Compile(_))) {
            let mut remembered = REMEMBERED.lock();
            if remembered.len() >= MAX_REMEMBERED {
                remembered.clear();
            }
            remembered.insert(key, built.clone());
        }
        built
    }

    /// Makes [`Self::get`] forget it.
    pub fn unload(&self) {
        REMEMBERED.lock().retain(|_, known| !known.as_ref().is_ok_and(|known| Arc::ptr_eq(&known.0, &self.0)));
    }

    /// The `cl_program`.
    pub fn raw(&self) -> Raw {
        self.0.raw.raw()
    }

    /// The device that it was built for.
    pub fn device(&self) -> &'static runtime::Device {
        self.0.device
    }

    /// The driver's binary.
    pub fn binary(&self) -> Result<Vec<u8>> {
        self.0.raw.binary()
    }

    /// A new object for a kernel, and the declarations of its parameters.
    pub(super) fn kernel(&self, name: &str) -> Result<(UserKernel, &[String])> {
        let signatures = &self.0.signatures;
        let unknown =
            || Error::argument("name", format_args!("one of {:?}", signatures.keys()), format_args!("{name:?}"));
        let declarations = signatures.get(name).ok_or_else(unknown)?;
        Ok((self.0.raw.kernel(name)?, declarations))
    }
}
