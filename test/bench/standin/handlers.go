package standin

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// response writes objects in the form that the request accepts. A failed write
// means that the client has gone, which the next flush reports.
type response struct {
	*bufio.Writer
	metav1.TypeMeta
	controller   *http.ResponseController
	onlyMetadata bool
}

func respond(w http.ResponseWriter, r *http.Request, c *collection) *response {
	w.Header().Set("Content-Type", "application/json")
	out := &response{Writer: bufio.NewWriterSize(w, 64<<10), TypeMeta: c.TypeMeta, controller: http.NewResponseController(w)}
	if strings.Contains(r.Header.Get("Accept"), "as=PartialObjectMetadata") {
		out.TypeMeta, out.onlyMetadata = metav1.TypeMeta{APIVersion: "meta.k8s.io/v1", Kind: "PartialObjectMetadata"}, true
	}
	return out
}

func (out *response) object(object []byte) {
	if !out.onlyMetadata {
		_, _ = out.Write(object)
		return
	}
	var parts struct{ Metadata json.RawMessage }
	if err := json.Unmarshal(object, &parts); err != nil {
		panic(fmt.Sprintf("the stand-in was given bad JSON: %v", err))
	}
	fmt.Fprintf(out, `{"apiVersion":%q,"kind":%q,"metadata":%s}`, out.APIVersion, out.Kind, parts.Metadata)
}

func (out *response) event(e event) {
	fmt.Fprintf(out, `{"type":%q,"object":`, e.eventType)
	out.object(e.object)
	fmt.Fprint(out, "}\n")
}

func (out *response) flush() (delivered bool) {
	return out.Flush() == nil && out.controller.Flush() == nil
}

func refuse(w http.ResponseWriter, code int, reason metav1.StatusReason, message string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	fmt.Fprintf(w, `{"apiVersion":"v1","kind":"Status","status":"Failure","code":%d,"reason":%q,"message":%q}`, code, reason, message)
}

func get(c *collection) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		object := c.get(r.PathValue("name"))
		if object == nil {
			refuse(w, http.StatusNotFound, metav1.StatusReasonNotFound, "not found")
			return
		}
		out := respond(w, r, c)
		out.object(object)
		out.flush()
	}
}

func listOrWatch(c *collection) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		query := r.URL.Query()
		watching, _ := strconv.ParseBool(query.Get("watch"))
		switch {
		case query.Get("fieldSelector")+query.Get("labelSelector") != "":
			refuse(w, http.StatusBadRequest, metav1.StatusReasonBadRequest, "the stand-in has no selectors")
		case !watching:
			list(respond(w, r, c), c)
		case query.Has("sendInitialEvents"):
			refuse(w, http.StatusUnprocessableEntity, metav1.StatusReasonInvalid, "sendInitialEvents is forbidden for watch unless the WatchList feature gate is enabled")
		default:
			stream(respond(w, r, c), r, c)
		}
	}
}

func list(out *response, c *collection) {
	objects, version := c.snapshot()
	fmt.Fprintf(out, `{"apiVersion":%q,"items":[`, out.APIVersion)
	for i, object := range objects {
		if i > 0 {
			fmt.Fprint(out, ",")
		}
		out.object(object)
	}
	fmt.Fprintf(out, `],"kind":"%sList","metadata":{"resourceVersion":"%d"}}`+"\n", out.Kind, version)
	out.flush()
}

func stream(out *response, r *http.Request, c *collection) {
	query := r.URL.Query()
	version, _ := strconv.Atoi(query.Get("resourceVersion"))
	var timeout <-chan time.Time
	if seconds, _ := strconv.Atoi(query.Get("timeoutSeconds")); seconds > 0 {
		timeout = time.After(time.Duration(seconds) * time.Second)
	}
	for {
		events, changed := c.since(version)
		for _, e := range events {
			out.event(e)
		}
		version += len(events)
		if !out.flush() {
			return
		}
		select {
		case <-changed:
		case <-timeout:
			return
		case <-r.Context().Done():
			return
		}
	}
}
