//! A web host that knows nothing of playgraph: Python's own.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use walkdir::WalkDir;

use crate::support::{Owned, Place, project};

const SUB_PATH: &str = "some/where";

pub struct Host {
    /// It ends in a slash.
    pub address: String,
    _server: Owned,
    place: Place,
}

impl Host {
    /// It serves a copy of its own.
    pub fn start() -> Self {
        let built = std::env::var_os("PLAYGRAPH_SITE_FOLDER").map_or(project("target/site"), PathBuf::from);
        assert!(built.join("index.html").is_file(), "Run `cargo site` first.");
        let place = Place::new();
        for file in WalkDir::new(&built).into_iter().map(Result::unwrap).filter(|entry| entry.path().is_file()) {
            let name = file.path().strip_prefix(&built).unwrap().display();
            place.write(&format!("public/{SUB_PATH}/{name}"), std::fs::read(file.path()).unwrap());
        }
        let mut command = Command::new("python3");
        command.args(["-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]).current_dir(place.path("public"));
        command.stdout(Stdio::piped()).stderr(File::create(place.path("requests.log")).unwrap());
        let mut server = Owned(command.spawn().expect("Python is installed"));
        let greeting = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let root = greeting.split(['(', ')']).nth(1).unwrap();
        Self { address: format!("{root}{SUB_PATH}/"), _server: server, place }
    }

    pub fn folder(&self) -> PathBuf {
        self.place.path(&format!("public/{SUB_PATH}"))
    }

    /// The path of each so far.
    pub fn requests(&self) -> Vec<String> {
        let log = std::fs::read_to_string(self.place.path("requests.log")).unwrap();
        log.lines().filter_map(|line| Some(line.split('"').nth(1)?.split(' ').nth(1)?.to_owned())).collect()
    }
}
