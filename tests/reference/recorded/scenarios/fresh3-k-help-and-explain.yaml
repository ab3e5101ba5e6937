about: Asking kubectl itself.
steps:
- run: kubectl explain pod.spec.restartPolicy
  stdout: |+
    KIND:       Pod
    VERSION:    v1

    FIELD: restartPolicy <string>
    ENUM:
        Always
        Never
        OnFailure

    DESCRIPTION:
        Restart policy for all containers within the pod. One of Always, OnFailure,
        Never. In some contexts, only a subset of those values may be permitted.
        Default to Always. More info:
        https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#restart-policy

        Possible enum values:
         - `"Always"`
         - `"Never"`
         - `"OnFailure"`


- run: kubectl explain deploy.spec.strategy --recursive
  stdout: |+
    GROUP:      apps
    KIND:       Deployment
    VERSION:    v1

    FIELD: strategy <DeploymentStrategy>


    DESCRIPTION:
        The deployment strategy to use to replace existing pods with new ones.
        DeploymentStrategy describes how to replace existing pods with new ones.

    FIELDS:
      rollingUpdate <RollingUpdateDeployment>
        maxSurge    <IntOrString>
        maxUnavailable      <IntOrString>
      type  <string>
      enum: Recreate, RollingUpdate

- run: kubectl explain pod.spec.container
  exit: 1
  stdout: |+
    KIND:       Pod
    VERSION:    v1

  stderr: |
    error: field "container" does not exist
- run: kubectl explain pod spec
  exit: 1
  stderr: |
    error: We accept only this format: explain RESOURCE
- run: kubectl explain cronjob.spec | grep -E '^  [a-z]'
  stdout: |2
      concurrencyPolicy     <string>
      enum: Allow, Forbid, Replace
      failedJobsHistoryLimit        <integer>
      jobTemplate   <JobTemplateSpec> -required-
      schedule      <string> -required-
      startingDeadlineSeconds       <integer>
      successfulJobsHistoryLimit    <integer>
      suspend       <boolean>
      timeZone      <string>
- run: kubectl explain svc.spec.ports.targetPort | head -8
  stdout: |
    KIND:       Service
    VERSION:    v1

    FIELD: targetPort <IntOrString>


    DESCRIPTION:
        Number or name of the port to access on the pods targeted by the service.
- run: kubectl explain pods.spec.containers.livenessProbe.httpGet --output=plaintext-openapiv2 | head -5
  stdout: |+
    KIND:     Pod
    VERSION:  v1

    RESOURCE: httpGet <Object>

- run: kubectl api-resources --verbs=list --namespaced -o name --api-group=apps
  stdout: |
    controllerrevisions.apps
    daemonsets.apps
    deployments.apps
    replicasets.apps
    statefulsets.apps
- run: kubectl api-resources --sort-by=kind --api-group=batch -o wide
  stdout: |
    NAME       SHORTNAMES   APIVERSION   NAMESPACED   KIND      VERBS                                                        CATEGORIES
    cronjobs   cj           batch/v1     true         CronJob   create,delete,deletecollection,get,list,patch,update,watch   all
    jobs                    batch/v1     true         Job       create,delete,deletecollection,get,list,patch,update,watch   all
- run: kubectl api-resources --categories=all --no-headers | awk '{print $1}'
  stdout: |
    pods
    replicationcontrollers
    services
    daemonsets
    deployments
    replicasets
    statefulsets
    horizontalpodautoscalers
    cronjobs
    jobs
- run: kubectl api-resources | grep -iw -e hpa -e netpol
  stdout: |
    horizontalpodautoscalers            hpa          autoscaling/v2                    true         HorizontalPodAutoscaler
    networkpolicies                     netpol       networking.k8s.io/v1              true         NetworkPolicy
- run: kubectl version --short
  exit: 1
  stderr: |
    error: unknown flag: --short
    See 'kubectl version --help' for usage.
- run: kubectl --version
  exit: 1
  stderr: |
    error: unknown flag: --version
    See 'kubectl --help' for usage.
- run: kubectl create job --help | head -4
  stdout: |
    Create a job with the specified name.

    Examples:
      # Create a job
- run: kubectl rollout | head -3
  stdout: |
    Manage the rollout of one or many resources.

     Valid resource types include:
- run: kubectl create secret my-secret --from-literal=a=b
  exit: 1
  stderr: |
    error: unknown flag: --from-literal
    See 'kubectl create secret --help' for usage.
- run: kubectl get --help | grep -A1 '^Usage'
  stdout: |
    Usage:
      kubectl get [(-o|--output=)json|yaml|name|go-template|go-template-file|template|templatefile|jsonpath|jsonpath-as-json|jsonpath-file|custom-columns|custom-columns-file|wide] (TYPE[.VERSION][.GROUP] [NAME | -l label] | TYPE[.VERSION][.GROUP]/NAME ...) [flags] [options]
recorded: v1.34.3
