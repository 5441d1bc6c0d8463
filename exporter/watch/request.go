package watch

import (
	"context"
	"errors"
	"io"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
)

// A server that hangs with the connection open looks just like a quiet kind. So
// every watch asks the server to end it soon, and one that stays silent past
// that has hung. That is noticed within watchLength plus answerLimit.
const (
	watchLength  = 90 * time.Second
	answerLimit  = 15 * time.Second
	silenceLimit = watchLength + answerLimit
)

var errSilent = errors.New("the connection is open, but nothing comes")

func (s *source[T]) request(options metav1.ListOptions) *rest.Request {
	request := s.client.Get().AbsPath(s.path)
	param := func(name, value string) {
		if value != "" {
			request.Param(name, value)
		}
	}
	for name := range s.query {
		param(name, s.query.Get(name))
	}
	param("resourceVersion", options.ResourceVersion)
	param("resourceVersionMatch", string(options.ResourceVersionMatch))
	param("continue", options.Continue)
	if options.Limit > 0 {
		param("limit", strconv.FormatInt(options.Limit, 10))
	}
	as := "PartialObjectMetadataList"
	if options.Watch {
		as = "PartialObjectMetadata"
		param("watch", "true")
		param("allowWatchBookmarks", "true")
		param("timeoutSeconds", strconv.FormatInt(*options.TimeoutSeconds, 10))
	}
	if options.SendInitialEvents != nil {
		param("sendInitialEvents", strconv.FormatBool(*options.SendInitialEvents))
	}
	if s.metadataOnly {
		request.SetHeader("Accept", "application/json;as="+as+";g=meta.k8s.io;v=v1")
	}
	return request
}

// body is a response that fails when the server falls silent.
type body struct {
	io.ReadCloser
	ctx      context.Context
	cancel   context.CancelCauseFunc
	watchdog *time.Timer
}

// open sends a request, and waits a limited time for the answer to begin.
func open(ctx context.Context, request *rest.Request, limit time.Duration) (*body, error) {
	b := &body{}
	b.ctx, b.cancel = context.WithCancelCause(ctx)
	b.watchdog = time.AfterFunc(limit, func() { b.cancel(errSilent) })
	var err error
	// The client's own retries would hide a refusal for minutes.
	if b.ReadCloser, err = request.MaxRetries(0).Stream(b.ctx); err != nil {
		err = b.cause(err)
		b.watchdog.Stop()
		b.cancel(err)
		return nil, err
	}
	b.watchdog.Reset(silenceLimit)
	return b, nil
}

func (b *body) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if err != nil {
		return n, b.cause(err)
	}
	b.watchdog.Reset(silenceLimit)
	return n, nil
}

func (b *body) cause(err error) error {
	if cause := context.Cause(b.ctx); cause != nil {
		return cause
	}
	return err
}

func (b *body) Close() error {
	b.watchdog.Stop()
	b.cancel(io.EOF)
	return b.ReadCloser.Close()
}
