package watch

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"net/http"
	"strconv"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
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

var (
	errSilent        = errors.New("the connection is open, but nothing comes")
	errNoCredentials = errors.New("the kubeconfig's credential plugin has not finished")
)

func (s *source[T]) request(client rest.Interface, options metav1.ListOptions) *rest.Request {
	prefix := "/apis"
	if s.resource.Group == "" {
		prefix = "/api"
	}
	request := client.Get().AbsPath(prefix, s.resource.Group, s.resource.Version).
		NamespaceIfScoped(s.namespace, s.namespace != "").Resource(s.resource.Resource).
		SpecificallyVersionedParams(&options, metav1.ParameterCodec, metav1.SchemeGroupVersion)
	if s.metadataOnly {
		as := "PartialObjectMetadataList"
		if options.Watch {
			as = "PartialObjectMetadata"
		}
		request.SetHeader("Accept", "application/json;as="+as+";g=meta.k8s.io;v=v1")
	}
	return request
}

// body is a response that fails when the server falls silent.
type body struct {
	io.ReadCloser
	ctx    context.Context
	cancel context.CancelCauseFunc
	// login runs until the request has its credentials, and watchdog from then on.
	login, watchdog *time.Timer
	answerLimit     time.Duration
	retryAfter      int32 // seconds
}

type bodyKey struct{}

// open sends a request, and waits a limited time for the answer to begin. A
// credential plugin can wait for a person, so it has no limit: if it takes long,
// slowLogin is called meanwhile.
func open(ctx context.Context, request *rest.Request, limit time.Duration, slowLogin func()) (*body, error) {
	b := &body{answerLimit: limit, login: time.AfterFunc(answerLimit, slowLogin)}
	defer b.login.Stop()
	b.ctx, b.cancel = context.WithCancelCause(context.WithValue(ctx, bodyKey{}, b))
	b.watchdog = time.AfterFunc(math.MaxInt64, func() { b.cancel(errSilent) })
	var err error
	// The client's own retries would hide a refusal for minutes.
	if b.ReadCloser, err = request.MaxRetries(0).Stream(b.ctx); err != nil {
		// client-go passes on Retry-After only where the answer is not a Status.
		if refusal, ok := errors.AsType[*apierrors.StatusError](err); ok && b.retryAfter > 0 {
			refusal.ErrStatus.Details = cmp.Or(refusal.ErrStatus.Details, &metav1.StatusDetails{})
			refusal.ErrStatus.Details.RetryAfterSeconds = b.retryAfter
		}
		err = b.cause(err)
		b.watchdog.Stop()
		b.cancel(err)
		return nil, err
	}
	b.watchdog.Reset(silenceLimit)
	return b, nil
}

// timedTransport lies under client-go's authentication, so it sees a request only once that is done.
type timedTransport struct{ next http.RoundTripper }

func (t timedTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	b := request.Context().Value(bodyKey{}).(*body)
	b.login.Stop()
	b.watchdog.Reset(b.answerLimit)
	response, err := t.next.RoundTrip(request)
	if err == nil {
		seconds, _ := strconv.ParseInt(response.Header.Get("Retry-After"), 10, 32) // Kubernetes never gives a date
		b.retryAfter = int32(seconds)
	}
	return response, err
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
