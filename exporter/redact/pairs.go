package redact

import "strings"

// pair is a key with the value after it.
type pair struct {
	key  key
	word string
	how  link
	value
	// before is the text up to the key, and after the text from the value's end on.
	before, after string
}

// maskByKey masks the value after a word, if the two together look like a credential.
func (s *scanner) maskByKey(start, end int) {
	k := s.keyOf(start, end)
	if k == noKey || strings.HasPrefix(s.text[end:], "://") {
		return
	}
	if k == echoKey {
		s.maskPiped(start)
		return
	}
	if s.maskPositional(end); k == commandKey || s.settled > end {
		return
	}
	how, from := linkAfter(s.text, start, end)
	if how == unlinked {
		return
	}
	p := pair{key: k, word: s.text[start:end], how: how, value: valueAt(s.text, from, how), before: s.text[:start]}
	switch {
	case k == requestIDKey:
		if how != spaced {
			s.replace(p.innerStart, p.innerStart+len(p.inner), "<id>")
		}
		return
	case k == headerKey && p.bare && isScheme(p.inner) && at(s.text, p.end) == ' ':
		p.passScheme(s.text)
	case k != passwordKey && opensElement(s.text[p.start:]):
		return // the elements inside are judged one by one
	case k == passwordKey && opensElement(s.text[p.start:]):
		p.end = p.start + len(before(s.text[p.start:], "</"+p.word))
	case k == passwordKey && p.bare && at(s.text, p.start-1) == ':' && s.inRecord(start):
		p.end = fieldEnd(s.text, p.end)
	case k == cookieKey && p.bare:
		p.value = moreCookies(s.text, p.value)
	case (k == passwordKey || k == tokenKey) && how != spaced && p.bare:
		p.takeYAMLValue(s.text)
	}
	if p.after = s.text[p.end:]; p.isCredential() {
		s.replace(p.start, p.end, redacted)
	}
}

// isScheme reports whether a word can be the first of an Authorization header, such as Bearer or ApiKey.
func isScheme(word string) bool {
	return word != "" && (isWord(word) || isCode(word)) && !opensAnError(word)
}

// passScheme moves on to what follows the first word of an Authorization header.
func (p *pair) passScheme(text string) {
	credential := valueAt(text, p.end+1, spaced)
	switch {
	case p.how == assigned:
		p.end = credential.end
	case p.how == spaced:
	case isKey(p.inner) && !isKey(credential.inner) && isWord(credential.inner) && !opensAnError(credential.inner):
		// "Bearer hunter", and not "Bearer token is missing"
		p.how, p.value = assigned, credential
	default:
		p.key, p.how, p.value = schemeKey, spaced, credential
	}
}

// takeYAMLValue takes a value that stands on the lines below its key, or a password that runs to the end of its line.
func (p *pair) takeYAMLValue(text string) {
	if block, found := blockAt(text, p.start); found {
		if p.value = block; !block.bare {
			p.how = assigned
		}
		return
	}
	lineStart := strings.TrimRight(p.before, " -")
	startsLine := strings.HasSuffix(lineStart, "\n") || lineStart == "" && strings.Contains(text, "\n")
	if p.key == passwordKey && p.how == prose && startsLine && !p.isName() && !opensAnError(p.inner) {
		p.end += len(before(text[p.end:], "\n"))
	}
}

// isName reports whether the key may be an object's name, as in "Pod shop/reset-password: blocked by a budget".
func (p *pair) isName() bool { return strings.ContainsAny(p.word, "-/") && classOf(p.word)&upper == 0 }

func (p *pair) isCredential() bool {
	text := p.inner
	switch text {
	case "", "true", "false", "null", "<nil>", "none", "required", "optional", "object", "string", "NoSchedule", "PreferNoSchedule", "NoExecute", redacted:
		return false
	}
	switch {
	case p.key == quotedKey:
		return !p.bare
	case p.key == userKey:
		return strings.ContainsAny(text, ":%") && classOf(text)&letter != 0 && !strings.HasPrefix(text, "system:")
	case p.key == vagueKey:
		return p.how != spaced && isOpaque(text) && !p.isReference()
	case p.key == likelyKey:
		return p.how != spaced && classOf(text)&letter != 0 && !isPlain(text) && !p.isReference()
	case p.key == schemeKey:
		return p.how == spaced && len(text) > 4 && !strings.Contains(text, `="`) && !strings.HasPrefix(text, "realm=") &&
			!isProse(text) && (!isName(text) || classOf(text)&digit != 0)
	case p.isReference():
		return false
	case p.how == assigned, p.key == portKey:
		return true
	case p.isCause():
		return false
	case p.key == passwordKey:
		return p.isPassword()
	case p.key == cookieKey && strings.Contains(text, "="):
		return true
	case p.how == spaced && (p.bare || p.key != tokenKey):
		token := text[strings.LastIndexByte(text, ':')+1:] // it may follow its id
		return skip(token, 0, alnum|joiner) >= len(strings.TrimRight(token, "=")) && isOpaque(token) && !isProse(text)
	}
	return !isProse(text) && !isName(text)
}

// isReference reports whether the value names where a credential is kept, or something else whose name ends as a key does.
func (p *pair) isReference() bool {
	text := p.inner
	switch {
	case p.key == secretKey && (isName(text) || isWord(text) && (p.how != assigned || hasSuffixFold(p.word, "pullsecret"))):
		return true
	case p.key == secretKey && strings.Count(text, "/") == 1 && isName(before(text, "/")) && isObjectName(text):
		return true // a namespace and a name
	case p.key == tokenKey && p.isName() && len(text) <= 5 && skip(text, 0, digit) == len(text):
		return true // a host and its port, as in dex-auth:5556
	case isPlaceholder(text), p.how == spaced && hasSuffixFold(p.before, "expected "):
		return true // a variable that was not replaced, or a parser's token
	case strings.HasPrefix(text, "ValueFrom:"):
		return true // the next field, after an empty value
	case strings.Contains(text, "@sha256:"):
		return true // an image, as in basic-auth:1.2@sha256:9f86
	}
	isPath := text[0] == '/' || p.key != passwordKey && strings.Contains(text, "/") && strings.Contains(text, "-")
	return isPath && isName(text) || strings.HasPrefix(text, "arn:aws")
}

// isCause reports whether the value goes on with an error, as in "failed to read password: open /run/a: no such file".
func (p *pair) isCause() bool {
	text := p.inner
	if strings.HasPrefix(p.after, " not found") && classOf(text)&upper == 0 {
		return true
	}
	clause := lastClause(p.before)
	if p.how != prose || !p.bare || !isFailure(clause) {
		return false
	}
	// A program that could not read a credential does not have it to quote.
	unread := mentions(clause, "get ", "getting ", "read ", "reading ", "fetch ", "fetching ", "retrieve ", "retrieving ", "find ", "load ", "obtain ")
	wrapsAnother := strings.HasPrefix(p.after, ": ")
	switch p.key {
	case secretKey:
		return isObjectName(text) || unread && isWord(strings.TrimRight(text, "0123456789")) && classOf(text)&upper == 0
	case passwordKey:
		return (wrapsAnother || unread && at(p.after, 0) == ' ') && (isProse(text) || isPackage(text) && strings.Contains(text, "/"))
	}
	return wrapsAnother && isPackage(text)
}

func lastClause(text string) string {
	const reach = 80
	text = text[max(len(text)-reach, 0):]
	return text[strings.LastIndexAny(text, ":;,\n\"{[(=")+1:]
}

// isFailure reports whether a clause says what could not be done, and not with what.
func isFailure(clause string) bool {
	return mentions(clause, "failed to ", "unable to ", "cannot ", " not ", "n't ", "error ", "getting ", "reading ", "fetching ", "retrieving ") &&
		!mentions(clause, " with ", "using ", "as user ", "for user ", "invalid ", "wrong ", "incorrect ")
}

// isPassword judges what follows a password's key in a sentence.
func (p *pair) isPassword() bool {
	switch {
	case p.how == spaced:
		return !p.isName() && hasAnySuffix(p.word, "password", "_pass", "passwd") && (!p.bare || !isPlain(p.inner))
	case !p.bare:
		return true
	case p.isName() && (strings.Contains(p.word, "/") || at(p.after, 0) == ' ' && is(at(p.after, 1), letter)):
		return !isProse(p.inner) && !isName(p.inner)
	}
	return !opensAnError(p.inner)
}
