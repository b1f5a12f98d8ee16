//! Which addresses are on the open internet. The rest are the phone itself, its home network, or a provider's inside.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use url::{Host, Url};

use super::Gate;

/// Every address that the URL's host stands for, provided that each may be reached.
pub async fn resolve(url: &Url, gate: &dyn Gate) -> Result<Vec<SocketAddr>, String> {
    let (host, port) = url.host().zip(url.port_or_known_default()).ok_or("The address names no host.")?;
    let addresses: Vec<SocketAddr> = match host {
        Host::Ipv4(address) => vec![(address, port).into()],
        Host::Ipv6(address) => vec![(address, port).into()],
        Host::Domain(name) => {
            let found = tokio::net::lookup_host((name, port)).await;
            found.map_err(|_| format!("{name} cannot be found. The phone may be offline."))?.collect()
        }
    };
    match addresses
        .iter()
        .map(SocketAddr::ip)
        .find(|address| !is_public(*address) && !gate.permits_private(*address))
    {
        Some(address) => {
            Err(format!("{host} is at {address}, a private address, which may not be fetched from."))
        }
        None => Ok(addresses),
    }
}

pub fn are_public(addresses: &[SocketAddr]) -> bool {
    addresses.iter().all(|address| is_public(address.ip()))
}

/// The shared client's resolver, which gives no private address.
pub struct PublicOnly;

impl Resolve for PublicOnly {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move {
            let addresses = Vec::from_iter(tokio::net::lookup_host((name.as_str(), 0)).await?);
            match are_public(&addresses) {
                true => Ok(Box::new(addresses.into_iter()) as Addrs),
                false => Err("its name now leads to a private address".into()),
            }
        })
    }
}

/// For before the person is asked. A name is looked up only once they have agreed, since the look-up itself leaves the phone.
pub fn refuse_private_literal(url: &Url) -> Result<(), String> {
    let host = url.host_str().unwrap_or_default();
    let is_private =
        host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|address| !is_public(address));
    if is_private {
        Err(format!("{host} is a private address, which may not be fetched from."))
    } else {
        Ok(())
    }
}

fn is_public(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => is_public_v4(address),
        IpAddr::V6(address) => is_public_v6(address),
    }
}

fn is_public_v4(address: Ipv4Addr) -> bool {
    // This network, carriers' shared space, protocol assignments, benchmarking, multicast and the reserved rest.
    let is_special = matches!(
        address.octets(),
        [0, ..] | [100, 64..=127, ..] | [192, 0, 0, _] | [198, 18 | 19, ..] | [224..=255, ..]
    );
    !(is_special || address.is_private() || address.is_loopback() || address.is_link_local())
}

fn is_public_v6(address: Ipv6Addr) -> bool {
    let inner = |high: u16, low: u16| Ipv4Addr::from_bits(u32::from(high) << 16 | u32::from(low));
    match address.segments() {
        // Mapped, NAT64 and 6to4 addresses lead to the IPv4 address inside them.
        [0, 0, 0, 0, 0, 0xffff, high, low]
        | [0x64, 0xff9b, 0, 0, 0, 0, high, low]
        | [0x2002, high, low, ..] => is_public_v4(inner(high, low)),
        [first, ..] => first & 0xe000 == 0x2000,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_open_internet_is_public_however_an_address_is_spelt() {
        let private = "0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.1.1 172.31.0.1 192.168.1.1 224.0.0.1 255.255.255.255 \
                       :: ::1 fe80::1 fd00::1 ff02::1 ::ffff:10.0.0.1 64:ff9b::7f00:1 2002:c0a8:101::";
        for address in private.split(' ') {
            assert!(!is_public(address.parse().unwrap()), "{address}");
        }
        for address in ["9.9.9.9", "172.32.0.1", "100.128.0.1", "2620:fe::fe", "64:ff9b::909:909"] {
            assert!(is_public(address.parse().unwrap()), "{address}");
        }
    }
}
