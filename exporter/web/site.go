package web

import (
	"bufio"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"net/http"
	"strings"
	"sync"

	"kube-condition-exporter/exporter/explain"
)

var (
	//go:embed assets/*.html
	templateFiles embed.FS
	//go:embed assets/style.css
	styleSheet string
)

const writeBuffer = 32 << 10

// site serves the views. Its templates are parsed on first use, as many exporters are only ever scraped.
type site struct {
	Options
	templates func() *template.Template
	policy    string
}

func newSite(options Options) *site {
	digest := sha256.Sum256([]byte(styleSheet))
	return &site{
		Options: options,
		policy: "default-src 'none'; style-src 'sha256-" + base64.StdEncoding.EncodeToString(digest[:]) +
			"'; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
		templates: sync.OnceValue(func() *template.Template {
			return template.Must(template.New("").Funcs(template.FuncMap{
				"style":   func() template.CSS { return template.CSS(styleSheet) },
				"span":    explain.Span,
				"clock":   explain.Clock,
				"filter":  filterLink,
				"link":    objectLink,
				"fold":    fold,
				"counted": counted,
			}).ParseFS(templateFiles, "assets/*.html"))
		}),
	}
}

// frame is what stands around every view.
type frame struct {
	Title string
	// Root leads to the findings page. Every link is relative, so that a proxy may add a prefix.
	Root string
	// Current is the view's own path from there, JSON that of its data, and Query the filters that the other views take over.
	Current, JSON, Query string
}

func frameFor(r *http.Request) frame {
	f := frame{Root: "./", JSON: "findings.json"}
	if depth := strings.Count(r.URL.EscapedPath(), "/") - 1; depth > 0 {
		f.Root = strings.Repeat("../", depth)
	}
	return f
}

func (s *site) render(w http.ResponseWriter, status int, name string, data any) {
	setHeaders(w, "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", s.policy)
	w.WriteHeader(status)
	out := bufio.NewWriterSize(w, writeBuffer)
	if err := s.templates().ExecuteTemplate(out, name, data); err != nil {
		s.Logger.Debug("A page was not sent whole", "page", name, "err", err)
	}
	_ = out.Flush() // it fails only if the reader has left
}

type errorPage struct {
	frame
	Sentence string
}

func (s *site) fail(w http.ResponseWriter, r *http.Request, status int, sentence string) {
	p := errorPage{frameFor(r), sentence}
	p.Title = http.StatusText(status)
	s.render(w, status, "error.html", p)
}

func sentence(err error) string {
	text := err.Error()
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

func setHeaders(w http.ResponseWriter, contentType string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Referrer-Policy", "no-referrer")
}

func objectLink(o explain.Object) string {
	return filterLink("namespace", o.Namespace, "kind", o.Kind, "name", o.Name)
}

// folded is a message, of which a list shows the Rest only on request.
type folded struct{ Start, Rest string }

// fold cuts a long message at the end of a line or else of a word, and only where that saves much.
func fold(message string) folded {
	const shown = 600
	if len(message) <= 2*shown {
		return folded{Start: message}
	}
	for _, end := range []string{"\n", " "} {
		if i := strings.LastIndex(message[:shown], end); i > shown/3 {
			return folded{message[:i], message[i+1:]}
		}
	}
	start := strings.ToValidUTF8(message[:shown], "")
	return folded{start, message[len(start):]}
}
