//! What a submission may read besides its own folder.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

#[cfg(unix)]
pub const MAX_FILE_BYTES: u64 = 64 << 20;
#[cfg(unix)]
pub const MAX_OPEN_FILES: u64 = 256;

/// Programs and their libraries. Containers keep users' files under /usr/src and /opt, and root
/// could read the passwords in /etc, so none of these is shared whole.
const SYSTEM: &str = "
    /bin /sbin /lib /lib32 /lib64
    /usr/bin /usr/sbin /usr/lib /usr/lib32 /usr/lib64 /usr/libexec /usr/include /usr/share
    /usr/local/bin /usr/local/lib /usr/local/lib64 /usr/local/libexec /usr/local/include
    /usr/local/share /usr/local/Cellar /usr/local/opt /nix/store /gnu/store /snap
    /home/linuxbrew/.linuxbrew/bin /home/linuxbrew/.linuxbrew/lib /home/linuxbrew/.linuxbrew/Cellar
    /opt/homebrew/bin /opt/homebrew/lib /opt/homebrew/include /opt/homebrew/Cellar
    /System/Library /System/Cryptexes /System/Volumes/Preboot/Cryptexes /Library/Apple /Library/Developer
    /Library/Frameworks /Library/Java /Applications/Xcode.app /private/var/select /private/var/db/timezone
    /etc/ld.so.cache /etc/localtime /etc/timezone /etc/locale.alias /etc/terminfo /etc/passwd /etc/group
    /etc/nsswitch.conf /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf /etc/pki/tls/openssl.d /etc/crypto-policies
    /dev/null /dev/zero /dev/random /dev/urandom
    /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu";
/// The folders in /etc that start like this hold a language's settings.
const SETTINGS: [&str; 3] = ["java", "python", "perl"];

pub fn is_in_system(path: &Path) -> bool {
    SYSTEM.split_whitespace().any(|folder| path.starts_with(folder))
}

#[derive(Debug, Default)]
pub struct Access {
    /// Files and folders with all that is in them, by their real paths.
    pub readable: BTreeSet<PathBuf>,
    /// Folders that are shared but for something in them.
    pub listable: BTreeSet<PathBuf>,
}

impl Access {
    pub fn new<'a>(shared: impl Iterator<Item = &'a Path>, hidden: &[&Path]) -> Self {
        let hidden: Vec<PathBuf> = hidden.iter().filter_map(|it| it.canonicalize().ok()).collect();
        let is_setting = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            SETTINGS.iter().any(|it| name.starts_with(it))
        };
        let system = SYSTEM.split_whitespace().map(PathBuf::from);
        let paths = system
            .chain(children("/etc".as_ref()).filter(is_setting))
            .chain(shared.map(Into::into));
        let mut access = Self::default();
        for path in paths.filter_map(|path| path.canonicalize().ok()).collect::<BTreeSet<_>>() {
            access.add(path, &hidden);
        }
        access
    }

    pub fn allows(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|path| self.covers(&path))
    }

    fn covers(&self, real_path: &Path) -> bool {
        real_path.ancestors().any(|it| self.readable.contains(it))
    }

    /// A rule can have no exceptions, so a folder with something hidden in it is shared in pieces.
    fn add(&mut self, path: PathBuf, hidden: &[PathBuf]) {
        if self.covers(&path) || hidden.iter().any(|it| path.starts_with(it)) {
            return;
        }
        if hidden.iter().any(|it| it.starts_with(&path)) {
            children(&path).filter(|it| !it.is_symlink()).for_each(|child| self.add(child, hidden));
            self.listable.insert(path);
        } else {
            self.readable.insert(path);
        }
    }
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
