//! How much memory the toolbox believes that it may use, on mock-ups of `/proc` and `/sys`.

#[allow(dead_code)]
#[path = "../../bonus/os.rs"]
mod os;

use crate::support::Folder;

const FREE: usize = 8000 * 1024;

fn available(cgroups: &str, limits: &[(&str, &str)]) -> Option<usize> {
    let root = Folder::new();
    root.file("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable:    8000 kB\n");
    root.file("proc/self/cgroup", cgroups);
    for (file, limit) in limits {
        root.file(format!("sys/fs/cgroup/{file}"), format!("{limit}\n"));
    }
    os::available_memory(&root.0)
}

#[test]
fn the_tightest_limit_on_a_version_2_cgroup_or_its_ancestors_counts() {
    let under = |limits| available("0::/user/job\n", limits);
    assert_eq!(under(&[("user/job/memory.max", "500"), ("user/memory.max", "700")]), Some(500));
    assert_eq!(under(&[("user/job/memory.max", "max"), ("user/memory.max", "700")]), Some(700));
    assert_eq!(under(&[("memory.max", "900")]), Some(900));
    assert_eq!(under(&[("user/job/memory.max", "max"), ("user/other/memory.max", "1")]), Some(FREE));
}

#[test]
fn so_does_that_on_a_version_1_cgroup() {
    let under = |limits| available("5:cpu:/other\n4:memory:/job\n0::/\n", limits);
    assert_eq!(under(&[("memory/job/memory.limit_in_bytes", "500")]), Some(500));
    assert_eq!(under(&[("memory/memory.limit_in_bytes", "900")]), Some(900));
    assert_eq!(under(&[("memory/job/memory.limit_in_bytes", "9223372036854771712")]), Some(FREE));
    assert_eq!(under(&[("memory/other/memory.limit_in_bytes", "1")]), Some(FREE));
}

#[test]
fn a_system_that_does_not_say_sets_no_limit() {
    assert_eq!(os::available_memory(&Folder::new().0), None);
}

#[test]
#[cfg(target_os = "linux")]
fn only_what_is_not_there_is_refused() {
    assert_eq!(os::check_memory(1 << 20), Ok(()));
    assert!(os::check_memory(1 << 60).unwrap_err().starts_with("this size needs 1099511627776 MB"));
}
