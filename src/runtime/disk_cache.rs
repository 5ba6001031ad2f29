//! Compiled kernels on disk. A cache that is damaged, full or read-only costs time only.

use std::io::Write;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::{fs, io};

use sha2::{Digest, Sha256};

static FOLDER: LazyLock<Option<PathBuf>> = LazyLock::new(|| match std::env::var_os("GPUCV_CACHE_DIR") {
    Some(folder) => (!folder.is_empty()).then(|| folder.into()),
    None => dirs::cache_dir().map(|folder| folder.join("gpucv")),
});

/// One entry. Its file holds a checksum of its name and content, then the content.
pub struct DiskCache {
    name: String,
}

impl DiskCache {
    /// The entry for a binary that depends on exactly these texts.
    pub fn entry(identity: &[&str]) -> Self {
        let hashed = identity.iter().fold(Sha256::new(), |hash, part| hash.chain_update(Sha256::digest(part)));
        Self { name: hex::encode(hashed.finalize()) }
    }

    /// The entry's name, which differs for different identities.
    pub fn name(&self) -> &str {
        &self.name
    }

    fn checksum(&self, binary: &[u8]) -> [u8; 32] {
        Sha256::new().chain_update(&self.name).chain_update(binary).finalize().into()
    }

    /// The binary, if it is there and whole.
    pub fn read(&self) -> Option<Vec<u8>> {
        let file = fs::read(FOLDER.as_ref()?.join(&self.name)).ok()?;
        let (checksum, binary) = file.split_first_chunk()?;
        (*checksum == self.checksum(binary)).then(|| binary.to_vec())
    }

    /// Stores the binary, if it can. The file appears whole or not at all.
    pub fn write(&self, binary: &[u8]) {
        let store = |folder: &PathBuf| -> io::Result<()> {
            fs::create_dir_all(folder)?;
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(&self.checksum(binary))?;
            file.write_all(binary)?;
            file.persist(folder.join(&self.name))?;
            Ok(())
        };
        FOLDER.as_ref().filter(|_| !binary.is_empty()).map(store);
    }
}
