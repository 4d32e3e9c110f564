//! Which of this computer's addresses is the room's, and which callers are near enough to be in it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use if_addrs::{IfAddr, Interface};

/// How the systems name the adapters of VPNs, containers and virtual machines.
const VIRTUAL_STARTS: [&str; 17] = [
    "br-", "bridge", "cni", "docker", "ipsec", "lxc", "lxd", "podman", "ppp", "tap", "tun", "utun", "vbox", "veth",
    "virbr", "wg", "zt",
];
const VIRTUAL_WORDS: [&str; 9] =
    ["bluetooth", "hamachi", "tailscale", "virtual", "vmnet", "vmware", "vpn", "wireguard", "zerotier"];
/// Windows calls most adapters "Ethernet 2" and the like, so there the start of the hardware address must tell:
/// VirtualBox, VMware, Hyper-V, OpenVPN, Cisco, Fortinet and GlobalProtect.
const VIRTUAL_HARDWARE: [&[u8]; 7] = [
    &[0x0a, 0x00, 0x27],
    &[0x00, 0x50, 0x56, 0xc0],
    &[0x00, 0x15, 0x5d],
    &[0x00, 0xff],
    &[0x00, 0x05, 0x9a],
    &[0x00, 0x09, 0x0f],
    &[0x02, 0x50, 0x41],
];

struct Adapter {
    name: String,
    address: Ipv4Addr,
    hardware: [u8; 6],
    is_up: bool,
    /// It leads to one other computer, as a VPN's does.
    is_tunnel: bool,
}

impl Adapter {
    fn of(interface: &Interface) -> Option<Self> {
        let IfAddr::V4(own) = &interface.addr else { return None };
        Some(Self {
            name: interface.name.to_lowercase(),
            address: own.ip,
            hardware: interface.mac_addr.map_or([0; 6], |hardware| hardware.octets()),
            is_up: interface.is_oper_up(),
            is_tunnel: interface.is_p2p || own.prefixlen > 30,
        })
    }

    fn is_virtual(&self) -> bool {
        self.is_tunnel
            || self.hardware == [0; 6]
            || VIRTUAL_STARTS.iter().any(|start| self.name.starts_with(start))
            || VIRTUAL_WORDS.iter().any(|word| self.name.contains(word))
            || VIRTUAL_HARDWARE.iter().any(|start| self.hardware.starts_with(start))
    }
}

/// The likeliest first. If it is open to a room that this computer has no address in, only loopback is left.
pub fn addresses(is_open_to_room: bool, port: u16) -> Vec<SocketAddr> {
    let interfaces = if is_open_to_room { if_addrs::get_if_addrs().unwrap_or_default() } else { Vec::new() };
    let ranked = ranked(interfaces.iter().filter_map(Adapter::of).collect());
    ranked.into_iter().map(|address| (address, port).into()).collect()
}

fn ranked(mut adapters: Vec<Adapter>) -> Vec<Ipv4Addr> {
    adapters.retain(|adapter| !adapter.address.is_loopback());
    if adapters.is_empty() {
        return vec![Ipv4Addr::LOCALHOST];
    }
    adapters.sort_by_key(|one| (one.address.is_link_local(), one.is_virtual(), !one.is_up, !one.address.is_private()));
    adapters.into_iter().map(|adapter| adapter.address).collect()
}

/// Whether a caller is in a local network. A campus may give out public addresses, which then begin like the one `called`.
pub fn is_near(caller: IpAddr, called: IpAddr) -> bool {
    let (IpAddr::V4(caller), IpAddr::V4(called)) = (caller, called) else { return false };
    let [first, second, ..] = caller.octets();
    // 100.64.0.0/10 is not routed in the internet either.
    let is_shared = first == 100 && (64..128).contains(&second);
    let is_local = caller.is_private() || caller.is_loopback() || caller.is_link_local() || is_shared;
    is_local || called.octets().starts_with(&[first, second])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn adapter(name: &str, address: [u8; 4], hardware: [u8; 4]) -> Adapter {
        let [a, b, c, d] = hardware;
        Adapter {
            name: name.to_owned(),
            address: address.into(),
            hardware: [a, b, c, d, 0, 0],
            is_up: true,
            is_tunnel: false,
        }
    }

    #[test]
    fn the_rooms_address_comes_before_a_vpns_or_a_virtual_machines() {
        const CARD: [u8; 4] = [0x3c, 0x22, 0xfb, 1];
        for room in [[192, 168, 1, 20], [172, 20, 10, 2], [198, 51, 100, 7]] {
            let others = [
                adapter("tun0", [10, 8, 0, 2], [0; 4]),
                adapter("office", [10, 9, 0, 2], [0; 4]),
                Adapter { is_tunnel: true, ..adapter("ethernet 4", [10, 7, 0, 2], CARD) },
                adapter("virbr0", [192, 168, 122, 1], CARD),
                adapter("vethernet (wsl)", [192, 168, 80, 1], CARD),
                adapter("vmware network adapter vmnet8", [192, 168, 44, 1], CARD),
                adapter("ethernet 2", [192, 168, 56, 1], [0x0a, 0x00, 0x27, 0]),
                adapter("ethernet 3", [169, 254, 3, 3], CARD),
                Adapter { is_up: false, ..adapter("eth0", [10, 0, 0, 5], CARD) },
            ];
            for other in others {
                let expected = [room.into(), other.address];
                assert_eq!(ranked(vec![other, adapter("wi-fi", room, CARD)]), expected);
            }
        }
        assert_eq!(ranked(vec![adapter("lo", [127, 0, 0, 1], [0; 4])]), [Ipv4Addr::LOCALHOST]);
    }

    #[test]
    fn a_caller_from_the_internet_is_not_near() {
        let is_near = |caller: [u8; 4]| is_near(caller.into(), [198, 51, 100, 7].into());
        assert!([[10, 1, 2, 3], [127, 0, 0, 1], [100, 70, 0, 1], [198, 51, 100, 99]].into_iter().all(is_near));
        assert!(!is_near([203, 0, 113, 5]));
    }
}
