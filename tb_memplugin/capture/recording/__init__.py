"""Records allocations from inside a job's process, for `record` and for `run --record`.

The job's Python may be any from 3.10 on, and may lack tb_memplugin. So this package imports only itself and the
standard library. It takes a framework from `sys.modules`, once the job has imported it.
"""
