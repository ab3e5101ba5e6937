about: The API is explored with explain and api-resources.
steps:
- run: kubectl api-resources --api-group=batch -o wide
  stdout: |
    NAME       SHORTNAMES   APIVERSION   NAMESPACED   KIND      VERBS                                                        CATEGORIES
    cronjobs   cj           batch/v1     true         CronJob   create,delete,deletecollection,get,list,patch,update,watch   all
    jobs                    batch/v1     true         Job       create,delete,deletecollection,get,list,patch,update,watch   all
- run: kubectl api-resources --namespaced=false --no-headers | grep -i role
  stdout: |
    clusterrolebindings                            rbac.authorization.k8s.io/v1      false   ClusterRoleBinding
    clusterroles                                   rbac.authorization.k8s.io/v1      false   ClusterRole
- run: kubectl api-versions | grep autoscaling
  stdout: |
    autoscaling/v1
    autoscaling/v2
- run: kubectl explain deploy.spec.strategy.type
  stdout: |+
    GROUP:      apps
    KIND:       Deployment
    VERSION:    v1

    FIELD: type <string>
    ENUM:
        Recreate
        RollingUpdate

    DESCRIPTION:
        Type of deployment. Can be "Recreate" or "RollingUpdate". Default is
        RollingUpdate.

        Possible enum values:
         - `"Recreate"` Kill all existing pods before creating new ones.
         - `"RollingUpdate"` Replace the old ReplicaSets by new one using rolling
        update i.e gradually scale down the old ReplicaSets and scale up the new
        one.


- run: kubectl explain svc.spec.ports.nodePort
  stdout: |+
    KIND:       Service
    VERSION:    v1

    FIELD: nodePort <integer>


    DESCRIPTION:
        The port on each node on which this service is exposed when type is NodePort
        or LoadBalancer.  Usually assigned by the system. If a value is specified,
        in-range, and not in use it will be used, otherwise the operation will fail.
        If not specified, a port will be allocated if this Service requires one.  If
        this field is specified when creating a Service which does not need it,
        creation will fail. This field will be wiped when updating a Service to no
        longer need it (e.g. changing type from NodePort to ClusterIP). More info:
        https://kubernetes.io/docs/concepts/services-networking/service/#type-nodeport


- run: kubectl explain pod.spec.containers.readinessProbe.httpGet --recursive
  stdout: |+
    KIND:       Pod
    VERSION:    v1

    FIELD: httpGet <HTTPGetAction>


    DESCRIPTION:
        HTTPGet specifies an HTTP GET request to perform.
        HTTPGetAction describes an action based on HTTP Get requests.

    FIELDS:
      host  <string>
      httpHeaders   <[]HTTPHeader>
        name        <string> -required-
        value       <string> -required-
      path  <string>
      port  <IntOrString> -required-
      scheme        <string>
      enum: HTTP, HTTPS

- run: kubectl explain hpa --api-version=autoscaling/v1 | head -4
  stdout: |+
    GROUP:      autoscaling
    KIND:       HorizontalPodAutoscaler
    VERSION:    v1

- run: kubectl explain containers
  exit: 1
  stderr: |
    the server doesn't have a resource type "containers"
- run: kubectl explain pod spec
  exit: 1
  stderr: |
    error: We accept only this format: explain RESOURCE
- run: kubectl get gateways
  exit: 1
  stderr: |
    error: the server doesn't have a resource type "gateways"
- run: kubectl get deployments.v1.apps -A -l app=none
  stderr: |
    No resources found
- run: kubectl list pods
  exit: 1
  stderr: |
    error: unknown command "list" for "kubectl"

    Did you mean this?
            get
            wait
recorded: v1.34.3
