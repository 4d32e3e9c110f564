//! The site's folder. A version's scripts and program lie in a folder that is named after their content,
//! so no cache can hand an old script to a new program.

mod icons;
mod page;
#[cfg(test)]
mod tests;

use serde_json::json;

use crate::web::document;

const PROGRAM: &str = "site/worker/program_bg.wasm";
/// The program in lzip's format.
const PACKED_PROGRAM: &str = "site/worker/program.bin";
const SERVICE_WORKER: &str = include_str!("files/service-worker.js");

/// What the build's tools have made.
pub struct Built {
    pub program: Module,
    pub packed_program: Vec<u8>,
    pub unpacker: Module,
    /// Plain text.
    pub licences: String,
}

/// What wasm-bindgen makes.
pub struct Module {
    pub wasm: Vec<u8>,
    pub script: Vec<u8>,
}

/// A path in the site's folder, and the content.
pub type File = (String, Vec<u8>);

pub fn all(Built { program, packed_program, unpacker, licences }: Built) -> Vec<File> {
    let packed_size = packed_program.len();
    let mut programs = vec![(PACKED_PROGRAM.to_owned(), packed_program), (PROGRAM.to_owned(), program.wasm)];
    let mut assets = vec![
        ("site/worker/program.js".to_owned(), program.script),
        ("site/worker/unpacker.js".to_owned(), unpacker.script),
        ("site/worker/unpacker_bg.wasm".to_owned(), unpacker.wasm),
        ("loading.js".to_owned(), include_bytes!("files/loading.js").to_vec()),
    ];
    // The page gets the fonts from the program, which needs them itself.
    let shared = document::assets(page::SCRIPTS).into_iter().filter(|asset| !asset.media_type.starts_with("font/"));
    assets.extend(shared.map(|asset| (asset.name, asset.content.to_vec())));
    let mut files = icons::with_manifest();
    files.push(("licences.html".to_owned(), page::licences(&licences).into_bytes()));

    let mut checksum = crc32fast::Hasher::new();
    checksum.update(page::index("", packed_size).as_bytes());
    checksum.update(SERVICE_WORKER.as_bytes());
    for (path, content) in programs.iter().chain(&assets).chain(&files) {
        checksum.update(path.as_bytes());
        checksum.update(content);
    }
    let folder = format!("assets-{:08x}", checksum.finalize());
    for (path, _) in programs.iter_mut().chain(&mut assets) {
        *path = format!("{folder}/{path}");
    }

    let index = page::index(&folder, packed_size);
    files.extend(assets);
    let version = json!({"folder": folder, "page": index, "files": sizes(&files), "programs": sizes(&programs)});
    files.extend(programs);
    files.push(("index.html".to_owned(), index.into_bytes()));
    files
        .push(("service-worker.js".to_owned(), format!("const VERSION = {version};\n\n{SERVICE_WORKER}").into_bytes()));
    files
}

fn sizes(files: &[File]) -> Vec<(&str, usize)> {
    files.iter().map(|(path, content)| (path.as_str(), content.len())).collect()
}
