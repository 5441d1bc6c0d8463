package redact

import (
	"regexp"
	"slices"
	"strings"
)

// A short flag means what its command says: -p is mysql's password, and ssh's port.

// passwordFlags returns the letters of a command's flags for a password, which may be none.
func passwordFlags(command string) (flags string, known bool) {
	switch command {
	case "login", // of docker, podman, helm, az, oc and the like
		"mysql", "mysqladmin", "mysqldump", "mariadb", "mariadb-admin", "mariadb-dump", "mongo", "mongosh", "mongodump", "mongorestore",
		"cqlsh", "sshpass", "useradd", "usermod", "7z":
		return "p", true
	case "ipmitool", "sqlcmd", "unzip", "zip", "mosquitto_pub", "mosquitto_sub": //nolint:misspell // the broker is spelt so
		return "P", true
	case "redis-cli", "valkey-cli":
		return "a", true
	case "ldapsearch", "ldapadd", "ldapmodify", "ldapwhoami":
		return "w", true
	case "snmpwalk", "snmpget", "snmpset":
		return "AXc", true
	case "mkdir", "cp", "ssh", "scp", "sftp", "rsync", "kubectl", "docker", "podman", "psql", "pg_dump", "systemctl", "journalctl", "iptables":
		return "", true
	}
	return "", false
}

// command is what the words before a flag say about it.
type command struct {
	passwordFlags    string
	known, namesUser bool
}

// commandBefore reads back from a flag to the nearest known command, or to the start of its own.
func (s *scanner) commandBefore(flag int) (c command) {
	const reach = 400
	for end := flag; end > max(flag-reach, 0) && !c.known; end-- {
		start := end
		for start > max(flag-reach, 0) && is(s.text[start-1], alnum|joiner) {
			start--
		}
		if word := s.text[start:end]; word != "" {
			c.passwordFlags, c.known = passwordFlags(word[strings.LastIndexByte(word, '/')+1:])
			c.namesUser = c.namesUser || word == "-u" || word == "-U" || word == "--user" || word == "--username"
		}
		if end = start; strings.IndexByte(";|&", at(s.text, end-1)) >= 0 && at(s.text, end) == ' ' {
			break
		}
	}
	return c
}

// maskFlag masks a password that follows a short flag, with a space or without.
func (s *scanner) maskFlag(start, end int) {
	flag, word := at(s.text, start+1), s.text[start:end]
	if flag == 'u' && at(s.text, end) == ':' && s.mentions(start, 80, "curl ") {
		s.replace(start+len("-u"), bareValueEnd(s.text, start), redacted) // -ubot:password
	}
	if strings.IndexByte("pPawAXc", flag) < 0 || word == "-password" || word == "-pass" {
		return
	}
	c, from := s.commandBefore(start), start+len("-p")
	if next := nextArgument(s.text, from); next > from && at(s.text, next) != '-' {
		from = next
	} else if next > from || !c.known {
		return
	}
	v := valueAt(s.text, from, assigned)
	if isPlaceholder(v.inner) {
		return
	}
	isPort := strings.Contains(v.inner, ":") && classOf(v.inner)&letter == 0 // as in docker run --name mysql -p 3306:3306
	if strings.IndexByte(c.passwordFlags, flag) >= 0 && !isPort || !c.known && flag == 'p' && couldBePassword(v.inner, c.namesUser) {
		s.replace(v.start, v.end, redacted)
	}
}

// couldBePassword judges what follows -p in a command that is not known. It is
// as often a port, a path, a parameter or a name.
func couldBePassword(text string, afterUser bool) bool {
	return classOf(text)&letter != 0 && !strings.ContainsAny(text, "/={") && (afterUser || !isProse(text) && !isName(text))
}

// nextArgument returns where an argument starts that follows the one that ends at i,
// on a command line or in a list such as ['-p', 'x']. It returns i if none does.
func nextArgument(text string, i int) int {
	if closed := skipAny(text, i, `\"'`); closed > i && at(text, closed) == ',' {
		return skipAny(text, closed+1, " ")
	}
	if at(text, i) == ',' && at(text, i+1) == ' ' {
		i++
	}
	return skipAny(text, i, " \t")
}

// positionals are the commands that take a secret by its position, with the arguments before it. A token is no word, and a password may be one.
var positionals = []struct {
	command string
	others  *regexp.Regexp
}{
	{"htpasswd", regexp.MustCompile(`^( -\w*(n\w*b|b\w*n)\w* \S+| -\w*b\w* \S+ \S+) `)},
	{"net user", oneArgument},
	{"rabbitmqctl add_user", oneArgument},
	{"rabbitmqctl change_password", oneArgument},
	{"mc alias set", regexp.MustCompile(`^( \S+){3} `)},
	{"pro attach", noArgument},
	{"ua attach", noArgument},
	{"vault login", noArgument},
}

var noArgument, oneArgument = regexp.MustCompile(`^ `), regexp.MustCompile(`^ \S+ `)

// maskPositional masks the secret of a command that ends at a place.
func (s *scanner) maskPositional(end int) {
	for _, p := range positionals {
		if !strings.HasSuffix(s.text[:end], p.command) || is(at(s.text, end-len(p.command)-1), alnum) {
			continue
		}
		passed := p.others.FindString(s.text[end:])
		v := valueAt(s.text, end+len(passed), spaced)
		if passed != "" && (!v.bare || is(at(v.inner, 0), alnum) && !opensAnError(v.inner) && (p.others != noArgument || !isPlain(v.inner))) {
			s.replace(v.start, v.end, redacted)
		}
	}
}

// maskPiped masks what echo hands to a command that reads a password.
func (s *scanner) maskPiped(start int) {
	const reach = 400
	line := before(s.text[start:min(start+reach, len(s.text))], "\n")
	echoed, reader, _ := strings.Cut(line, "| ")
	reader = before(before(reader, ";"), "&&")
	readsPassword := slices.ContainsFunc([]string{"password-stdin", "passwd", "sudo -S"}, func(sign string) bool { return strings.Contains(reader, sign) })
	if readsPassword || strings.HasSuffix(line, cutMark) { // the cut may have taken the command
		s.replace(start+strings.LastIndex(echoed, "echo ")+len("echo "), start+len(strings.TrimRight(echoed, " ")), redacted)
	}
}
