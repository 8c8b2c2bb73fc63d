//! The addresses that the Monitor types: where the server listens, and a proxy in front of it.

use std::{
    io::{self, ErrorKind},
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    ops::RangeInclusive,
    str::FromStr,
};

use axum::http::Uri;
use campaign::{Code, Error, Result};

const USUAL_PORT: u16 = 7419;
const SPARE_PORTS: u16 = 20;
const LONGEST_PROXY: usize = 200;

/// Without a port, the campaign's last one is taken, or else a free one near it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bind {
    pub ip: IpAddr,
    pub port: Option<u16>,
}

impl Bind {
    pub const THIS_COMPUTER: Self = Self {
        ip: IpAddr::V4(Ipv4Addr::LOCALHOST),
        port: None,
    };
    pub const EVERY_NETWORK: Self = Self {
        ip: IpAddr::V4(Ipv4Addr::UNSPECIFIED),
        port: None,
    };

    pub(crate) fn listen(self, last_port: Option<u16>) -> Result<TcpListener> {
        let first = self.port.or(last_port).unwrap_or(USUAL_PORT);
        let last = if self.port.is_some() {
            first
        } else {
            first.saturating_add(SPARE_PORTS)
        };
        let any = self.port.is_none().then_some(0);
        let bind = |port| TcpListener::bind((self.ip, port));
        first_free(first..=last, any, bind).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => Error::new(
                Code::Taken,
                format!("Another program is using port {first}. Close it, or choose another port."),
            ),
            ErrorKind::AddrNotAvailable => Error::new(
                Code::Invalid,
                format!("{} is not one of this computer’s addresses.", self.ip),
            ),
            ErrorKind::PermissionDenied => Error::new(
                Code::NotAllowed,
                format!("This computer does not allow port {first}. Choose another, above 1023."),
            ),
            _ => cannot_start(error),
        })
    }
}

/// Windows keeps blocks of ports for its virtual machines, and denies them to everyone else.
fn first_free<T>(
    mut near: RangeInclusive<u16>,
    any: Option<u16>,
    bind: impl Fn(u16) -> io::Result<T>,
) -> io::Result<T> {
    let first = bind(near.next().unwrap_or_default());
    near.chain(any).fold(first, |attempt, port| {
        match attempt.as_ref().map_err(io::Error::kind) {
            Err(ErrorKind::AddrInUse | ErrorKind::PermissionDenied) => bind(port),
            _ => attempt,
        }
    })
}

impl FromStr for Bind {
    type Err = Error;

    /// Reads an address, a port, or both.
    fn from_str(text: &str) -> Result<Self> {
        let numeric = text.trim().to_lowercase().replace("localhost", "127.0.0.1");
        let both = numeric.parse().map(|it: SocketAddr| Self {
            ip: it.ip(),
            port: Some(it.port()),
        });
        both.or_else(|_| {
            numeric
                .trim_matches(['[', ']'])
                .parse()
                .map(|ip| Self { ip, port: None })
        })
        .or_else(|_| {
            numeric.parse().map(|port| Self {
                port: Some(port),
                ..Self::THIS_COMPUTER
            })
        })
        .map_err(|_| {
            Error::new(
                Code::Invalid,
                format!("“{text}” is not an address such as 0.0.0.0 or 127.0.0.1:{USUAL_PORT}."),
            )
        })
    }
}

pub(crate) fn cannot_start(error: io::Error) -> Error {
    Error::new(
        Code::NotAllowed,
        format!("Sharing could not start: {error}."),
    )
}

/// The address of a proxy or tunnel, ready for a token to be added.
pub(crate) fn proxy(typed: &str) -> Result<String> {
    let url = typed.trim().trim_end_matches('/');
    let web = url.parse().is_ok_and(|it: Uri| {
        matches!(it.scheme_str(), Some("http" | "https")) && it.host().is_some()
    });
    if !web || url.contains(['?', '#']) || url.len() > LONGEST_PROXY {
        let rule = format!(
            "It starts with https:// or http://, has no ? or #, and is at most {LONGEST_PROXY} characters."
        );
        return Err(Error::new(
            Code::Invalid,
            format!("That is not the address of a proxy or tunnel. {rule}"),
        ));
    }
    Ok(format!("{url}/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_of_reserved_ports_is_passed_over_unless_one_was_asked_for() {
        let bind = |port| match port {
            7400..7500 => Err(io::Error::from(ErrorKind::PermissionDenied)),
            _ => Ok(port),
        };
        assert_eq!(first_free(7419..=7439, Some(0), bind).unwrap(), 0);
        assert_eq!(first_free(7495..=7515, Some(0), bind).unwrap(), 7500);
        assert!(first_free(7419..=7419, None, bind).is_err());
    }

    #[test]
    fn an_address_a_port_or_both_can_be_given() {
        let on = |port| {
            Ok(Bind {
                port: Some(port),
                ..Bind::THIS_COMPUTER
            })
        };
        assert_eq!("0.0.0.0".parse(), Ok(Bind::EVERY_NETWORK));
        assert_eq!("Localhost:80".parse(), on(80));
        assert_eq!("8000".parse(), on(8000));
        assert!(
            "127.0.0.1:70000"
                .parse::<Bind>()
                .unwrap_err()
                .message
                .contains("is not an address")
        );
    }
}
