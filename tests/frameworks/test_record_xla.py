"""`run --record`, with TensorFlow, Keras and JAX."""

from support.bfc import bfc_environment

from tb_memplugin import Logdir

BFC = bfc_environment(64)
PROGRAMS = "logs/*/xla/*after_optimizations.hlo.pb"


def test_an_unedited_keras_job_gets_owners_and_programs_and_can_configure_itself(recorded, tmp_path):
    script = """
import sys, keras, numpy as np, tensorflow as tf
tf.config.threading.set_inter_op_parallelism_threads(1)
tf.config.set_visible_devices([], "GPU")
model = keras.Sequential([keras.layers.Dense(512, "relu"), keras.layers.Dense(1)])
for rows, compiled in (8, True), (40_000, False):
    model.compile("sgd", "mse", jit_compile=compiled)
    print(bool("jax" in sys.modules and sys.modules["jax._src.xla_bridge"]._backends))
    model.fit(np.ones((rows, 8), "f"), np.ones((rows, 1), "f"), rows, verbose=0)
"""
    assert recorded(script, env=BFC, code=1).stdout == "False\nFalse\n"
    logdir = Logdir(tmp_path / "logs")
    (incident,), (_,) = logdir.explain().incidents, logdir.timeline().traces
    assert (incident.cause, bool(incident.owners)) == ("over_limit", True)
    assert {path.suffixes[-2] for path in tmp_path.glob("logs/*/xla/*")} == {".hlo"}
    assert any("one_step_on_data" in path.name for path in tmp_path.glob(PROGRAMS))


def test_a_job_that_is_killed_after_a_caught_failure_has_its_timeline(recorded, tmp_path):
    script = """
import os, tensorflow as tf
kept = tf.random.uniform([1 << 20])
try:
    tf.fill([1 << 25], 1.0)
except tf.errors.ResourceExhaustedError:
    os.kill(os.getpid(), 9)
"""
    recorded(script, env=BFC, code=-9)
    assert Logdir(tmp_path / "logs").explain().incidents[0].owners[0].name == "RandomUniform"


def test_a_forked_trial_is_recorded_in_its_ranks_folder_and_its_own_forks_leave_nothing(recorded, tmp_path):
    script = """
import multiprocessing, os, tensorflow as tf
def trial():
    os.environ["RANK"] = "3"
    tf.random.uniform([1 << 20])
    if not os.fork():
        os._exit(0)
    os.wait()
(child := multiprocessing.get_context("fork").Process(target=trial)).start()
child.join()
"""
    recorded(script, env=BFC)
    (profile,) = tmp_path.rglob("*.xplane.pb")
    assert profile.parts[-5] == "rank3"
    assert len(Logdir(tmp_path / "logs").timeline().traces) == 1


def test_it_stops_at_its_bound_which_a_slow_start_does_not_use_up(recorded, tmp_path):
    script = """
import time, tensorflow as tf
x, data = tf.ones(9), []
for _ in range(30):
    data.append(b"x" * (8 << 20))
    time.sleep(0.05)
for _ in range(150_000):
    x = x * 1
"""
    done = recorded(script, env=BFC | {"TB_MEMPLUGIN_RECORD_MIB": "2"})
    assert "at its bound of 2 MiB" in done.stderr
    assert 1 << 17 < sum(path.stat().st_size for path in tmp_path.rglob("*.xplane.pb")) < 12 << 20


def test_it_gives_way_to_the_jobs_own_profiler(recorded, tmp_path):
    script = """
import tensorflow as tf
tf.random.uniform([1 << 20])
with tf.profiler.experimental.Profile("theirs"):
    tf.random.uniform([1 << 20])
"""
    assert "a profiler of its own" in recorded(script, env=BFC).stderr
    assert [len(Logdir(tmp_path / name).timeline().traces) for name in ("logs", "theirs")] == [1, 1]


def test_jax_keeps_its_settings_and_each_process_its_programs(recorded, tmp_path):
    script = """
import os, subprocess, sys
os.environ["XLA_FLAGS"] = os.environ.get("XLA_FLAGS", "") + " --xla_force_host_platform_device_count=3"
import jax
jax.config.update("jax_platforms", "cpu")
def step(size):
    return jax.numpy.ones(size)
print(jax.jit(step, static_argnums=0)(8).shape, jax.device_count(), "dump" in os.environ["XLA_FLAGS"], flush=True)
if not sys.argv[1:]:
    subprocess.run([sys.executable, __file__, "child"], check=True)
    jax.jit(step, static_argnums=0)(1 << 45).block_until_ready()
"""
    assert recorded(script, code=1).stdout == "(8,) 3 False\n" * 2
    processes = [path.name.partition(".")[0] for path in tmp_path.glob(PROGRAMS) if "jit_step" in path.name]
    assert sorted(map(processes.count, set(processes))) == [1, 2]
    assert len(list(tmp_path.rglob("*.xplane.pb"))) == 2


def test_jax_keeps_its_own_dump_and_profiler(recorded, tmp_path):
    script = """
import os, jax
os.environ["XLA_FLAGS"] = "--xla_dump_to=dump"
jax.numpy.ones(8).sum()
with jax.profiler.trace("theirs"):
    jax.numpy.ones(9).sum()
"""
    assert "a profiler of its own" in recorded(script).stderr
    assert list(tmp_path.glob("dump/*.txt"))
    assert [len(list((tmp_path / name).rglob("*.xplane.pb"))) for name in ("logs", "theirs")] == [1, 1]
    assert not list(tmp_path.glob(PROGRAMS)) + list(tmp_path.glob("dump/*.hlo.pb"))


def test_a_pool_in_ram_does_not_end_the_profile(recorded, tmp_path):
    script = """
import time, tensorflow as tf
kept = []
for _ in range(40):
    kept.append(tf.random.uniform([4 << 20]))
    time.sleep(0.05)
"""
    recorded(script, env=bfc_environment(2048))
    (replay,) = Logdir(tmp_path / "logs").replay().replays
    assert (replay.confident, replay.at_least_bytes >= 640 << 20) == (True, True)


def test_a_profile_that_ends_before_any_step_has_repeated_gives_no_yes(recorded, tmp_path):
    script = """
import time, tensorflow as tf
x, data = tf.random.uniform([1 << 20]), []
for _ in range(20):
    data.append(b"x" * (32 << 20))
    time.sleep(0.1)
tf.random.uniform([1 << 23])
"""
    recorded(script, env=BFC | {"TB_MEMPLUGIN_RECORD_MIB": "1"})
    replays = Logdir(tmp_path / "logs").replay(24 << 20).replays
    assert not any(replay.fits["growth"] for replay in replays)
    assert "TB_MEMPLUGIN_RECORD_MIB" in replays[0].sentence
