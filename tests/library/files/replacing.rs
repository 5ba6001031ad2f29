//! How a written file takes the place of what was there.

use std::io::Read;
use std::os::fd::AsRawFd;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};

use gpucv_kit::process::alone;

use super::*;

/// An image, and its PNG file.
fn sample() -> (Image, Vec<u8>) {
    let picture = noise(Size::new(64, 64), Depth::U8.channels(3));
    (Image::on_host(&picture), encode(".png", &picture, &[]))
}

fn names_in(folder: &Path) -> Vec<String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_write_that_fails_halfway_keeps_the_old_file_and_leaves_no_other() {
    alone(&[&[]], |_| {
        let (folder, (image, _)) = (tempfile::tempdir().unwrap(), sample());
        fs::write(folder.path().join("old.png"), "old").unwrap();
        // A limit on the size of files stands in for a full disk.
        unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
        for name in ["old.png", "new.png"] {
            let failure =
                limited(libc::RLIMIT_FSIZE as _, 1000, || write(folder.path().join(name), &image)).unwrap_err();
            assert!(failure.message.contains(&format!("{name}: File too large")), "{failure}");
        }
        assert_eq!(fs::read(folder.path().join("old.png")).unwrap(), b"old");
        assert_eq!(names_in(folder.path()), ["old.png"]);
    });
}

#[test]
fn a_new_file_follows_the_umask_and_an_old_one_keeps_its_permissions() {
    alone(&[&[]], |_| {
        let (folder, (image, _)) = (tempfile::tempdir().unwrap(), sample());
        let path = folder.path().join("image.png");
        let mode_after_writing = || {
            write(&path, &image).unwrap();
            fs::metadata(&path).unwrap().permissions().mode() & 0o777
        };
        unsafe { libc::umask(0o027) };
        assert_eq!(mode_after_writing(), 0o640);
        fs::set_permissions(&path, fs::Permissions::from_mode(0o606)).unwrap();
        assert_eq!(mode_after_writing(), 0o606);
    });
}

#[test]
fn a_link_stays_and_its_target_is_written() {
    let (folder, (image, file)) = (tempfile::tempdir().unwrap(), sample());
    let at = |name| folder.path().join(name);
    symlink("second", at("link.png")).unwrap();
    symlink("target", at("second")).unwrap();
    // The target is missing at first, and then old.
    for _ in 0..2 {
        write(at("link.png"), &image).unwrap();
        assert!(at("link.png").is_symlink() && fs::read(at("target")).unwrap() == file);
        fs::write(at("target"), "old").unwrap();
    }
    symlink("loop.png", at("loop.png")).unwrap();
    assert!(write(at("loop.png"), &image).unwrap_err().message.contains("symbolic links"));
}

#[test]
fn a_pipe_is_written_directly() {
    let (folder, (image, file)) = (tempfile::tempdir().unwrap(), sample());
    let path = folder.path().join("pipe.png");
    assert_eq!(unsafe { libc::mkfifo(c_path(&path).as_ptr(), 0o600) }, 0);
    // Opened for both, it waits for no writer.
    let mut pipe = fs::File::options().read(true).write(true).open(&path).unwrap();
    write(&path, &image).unwrap();
    assert!(fs::metadata(&path).unwrap().file_type().is_fifo());
    let mut received = vec![0; file.len()];
    pipe.read_exact(&mut received).unwrap();
    assert!(received == file);
}

#[test]
fn a_link_to_an_open_file_such_as_standard_output_reaches_its_reader() {
    let (folder, (image, file)) = (tempfile::tempdir().unwrap(), sample());
    let mut open = fs::File::create_new(folder.path().join("redirected")).unwrap();
    symlink(format!("/dev/fd/{}", open.as_raw_fd()), folder.path().join("out.png")).unwrap();
    write(folder.path().join("out.png"), &image).unwrap();
    let mut received = Vec::new();
    open.read_to_end(&mut received).unwrap();
    assert!(received == file);
}
