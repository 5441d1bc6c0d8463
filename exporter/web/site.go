package web

import (
	"bufio"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"log/slog"
	"net/http"
	"sync"

	"kube-condition-exporter/exporter/explain"
)

var (
	//go:embed assets/*.html
	templateFiles embed.FS
	//go:embed assets/style.css
	styleSheet string
)

// site renders HTML. Its templates are parsed on first use, as many exporters are only ever scraped.
type site struct {
	templates func() *template.Template
	policy    string
	logger    *slog.Logger
}

func newSite(logger *slog.Logger) *site {
	digest := sha256.Sum256([]byte(styleSheet))
	return &site{
		logger: logger,
		policy: "default-src 'none'; style-src 'sha256-" + base64.StdEncoding.EncodeToString(digest[:]) +
			"'; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
		templates: sync.OnceValue(func() *template.Template {
			return template.Must(template.New("").Funcs(template.FuncMap{
				"style":  func() template.CSS { return template.CSS(styleSheet) },
				"span":   explain.Span,
				"clock":  explain.Clock,
				"filter": filterLink,
			}).ParseFS(templateFiles, "assets/*.html"))
		}),
	}
}

func (s *site) render(w http.ResponseWriter, name string, data any) {
	setHeaders(w, "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", s.policy)
	out := bufio.NewWriterSize(w, 32<<10)
	if err := s.templates().ExecuteTemplate(out, name, data); err != nil {
		s.logger.Debug("A page was not sent whole", "page", name, "err", err)
	}
	_ = out.Flush() // it fails only if the reader has left
}

func setHeaders(w http.ResponseWriter, contentType string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Referrer-Policy", "no-referrer")
}
