//! A second host for the server: a network namespace of its own, at the end of a virtual cable.

use std::process::Command;

use super::webdriver::is_root;

/// It is taken down when dropped.
pub struct LeadersLaptop {
    name: String,
}

impl LeadersLaptop {
    pub const ADDRESS: &str = "10.231.19.2";
    const PUPILS_ADDRESS: &str = "10.231.19.1";

    pub fn connect() -> Self {
        assert!(is_root(), "only root can make a network namespace");
        let laptop = Self { name: format!("playgraph{}", std::process::id() % 100_000) };
        let name = &laptop.name;
        ip(&format!("netns add {name}"));
        ip(&format!("link add {name} type veth peer name room netns {name}"));
        ip(&format!("address add {}/30 dev {name}", Self::PUPILS_ADDRESS));
        ip(&format!("link set {name} up"));
        ip(&format!("-n {name} address add {}/30 dev room", Self::ADDRESS));
        ip(&format!("-n {name} link set lo up"));
        laptop.set_connected(true);
        laptop
    }

    /// What starts a program there.
    pub fn launcher(&self) -> [&str; 4] {
        ["ip", "netns", "exec", &self.name]
    }

    /// As with Wi-Fi that fails, nobody is told.
    pub fn set_connected(&self, is_connected: bool) {
        ip(&format!("-n {} link set room {}", self.name, if is_connected { "up" } else { "down" }));
    }
}

impl Drop for LeadersLaptop {
    fn drop(&mut self) {
        let _ = Command::new("ip").args(["link", "delete", &self.name]).status();
        let _ = Command::new("ip").args(["netns", "delete", &self.name]).status();
    }
}

fn ip(line: &str) {
    assert!(Command::new("ip").args(line.split(' ')).status().expect("iproute2 is installed").success(), "ip {line}");
}
