// Package standin is a small stand-in for kube-apiserver. It serves objects as
// ready bytes, so it holds a fleet that the real one cannot, and is up in
// seconds. It answers LIST and WATCH over all namespaces, and GET of a CRD, in
// JSON, whole or as PartialObjectMetadata. Like Kubernetes 1.33 it refuses
// streaming lists. It has no discovery, selectors, paging or deletion.
package standin

import (
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
)

const crdPath = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"

// Server listens on loopback, with TLS and HTTP/2 like the real one.
type Server struct {
	http   *httptest.Server
	byKind map[string]*collection
}

// Start serves the given CRDs, each with one version and no objects yet.
func Start(crds []*apiextensionsv1.CustomResourceDefinition) (*Server, error) {
	s := &Server{byKind: map[string]*collection{}}
	mux := http.NewServeMux()
	definitions := newCollection("apiextensions.k8s.io/v1", "CustomResourceDefinition")
	mux.Handle("GET "+crdPath, listOrWatch(definitions))
	mux.Handle("GET "+crdPath+"/{name}", get(definitions))
	mux.Handle("GET /api/v1/events", listOrWatch(newCollection("v1", "Event")))
	s.byKind["Node"] = newCollection("v1", "Node")
	mux.Handle("GET /api/v1/nodes", listOrWatch(s.byKind["Node"]))
	for _, crd := range crds {
		encoded, err := json.Marshal(established(crd, definitions.TypeMeta))
		if err != nil {
			return nil, err
		}
		definitions.put(crd.Name, encoded)
		objects := newCollection(crd.Spec.Group+"/"+crd.Spec.Versions[0].Name, crd.Spec.Names.Kind)
		s.byKind[objects.Kind] = objects
		mux.Handle("GET "+path.Join("/apis", objects.APIVersion, crd.Spec.Names.Plural), listOrWatch(objects))
	}
	s.http = httptest.NewUnstartedServer(mux)
	s.http.EnableHTTP2 = true
	s.http.StartTLS()
	return s, nil
}

// established returns a CRD as the real server shows it once it serves the kind.
func established(crd *apiextensionsv1.CustomResourceDefinition, typeMeta metav1.TypeMeta) *apiextensionsv1.CustomResourceDefinition {
	crd = crd.DeepCopy()
	apiextensionsv1.SetDefaults_CustomResourceDefinition(crd)
	crd.TypeMeta, crd.UID, crd.Generation = typeMeta, types.UID(crd.Name), 1
	crd.Status.AcceptedNames = crd.Spec.Names
	crd.Status.Conditions = []apiextensionsv1.CustomResourceDefinitionCondition{
		{Type: apiextensionsv1.NamesAccepted, Status: apiextensionsv1.ConditionTrue},
		{Type: apiextensionsv1.Established, Status: apiextensionsv1.ConditionTrue},
	}
	return crd
}

// Config returns what a client needs to connect.
func (s *Server) Config() *rest.Config {
	certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: s.http.Certificate().Raw})
	// Without a credential, a client that reads a kubeconfig may ask for one.
	return &rest.Config{Host: s.http.URL, BearerToken: "unchecked", TLSClientConfig: rest.TLSClientConfig{CAData: certificate}}
}

// Put adds or replaces an object, and tells its watchers. The JSON is compact,
// and its metadata has a name and no resourceVersion.
func (s *Server) Put(kind, namespace, name string, object []byte) error {
	objects, found := s.byKind[kind]
	if !found {
		return fmt.Errorf("the stand-in has no CRD for %s", kind)
	}
	objects.put(path.Join(namespace, name), object)
	return nil
}

// Stop ends all watches and the server.
func (s *Server) Stop() {
	s.http.Listener.Close() // first, or a client would be back before Close
	s.http.CloseClientConnections()
	s.http.Close()
}
