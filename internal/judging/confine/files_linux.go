//go:build amd64 || arm64

package confine

import (
	"os"
	"slices"
	"sync"

	"github.com/landlock-lsm/go-landlock/landlock"
)

// systemFiles is what any program may read. It leaves out most of /etc, /proc and /var, which
// hold passwords and other programs' command lines, and /usr/src, where containers keep work.
var systemFiles = sync.OnceValue(func() []string {
	return Matching("/",
		"bin", "sbin", "lib*", "usr/bin", "usr/sbin", "usr/lib*", "usr/include", "usr/share", "usr/*-linux-*",
		"usr/local/bin", "usr/local/lib*", "usr/local/include", "usr/local/share",
		"nix/store", "gnu/store", "snap", "home/linuxbrew/.linuxbrew/Cellar", "home/linuxbrew/.linuxbrew/lib",
		"etc/ld.so.*", "etc/localtime", "etc/ssl/openssl.cnf", "etc/pki/tls/openssl*", "etc/crypto-policies",
		"etc/java*", "etc/python*", "etc/perl", "etc/php*", "etc/mono", "etc/R", "var/lib/ghc",
		"dev/zero", "dev/random", "dev/urandom", "proc/cpuinfo", "proc/meminfo", "proc/stat", "sys/devices/system/cpu",
	)
})

// ruleset gives the descriptor of a Landlock ruleset, which also forbids signals to other processes.
func (r Rules) ruleset() (int, error) {
	rules := []landlock.Rule{landlock.RWFiles(os.DevNull)}
	if r.Scratch != "" {
		rules = append(rules, landlock.RWDirs(r.Scratch).WithRefer())
	}
	for _, path := range slices.Concat(systemFiles(), r.Readable) {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			rules = append(rules, landlock.RODirs(path))
		} else if err == nil {
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	fd, _, err := landlock.V6.NewRulesetFD(rules...)
	return fd, err
}
