#include "tests/bench/search_bench.h"

#include <QApplication>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    // The editor's benchmarks draw into memory, and leave the user's settings alone.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    qputenv("NAVKILN_HOME", home.path().toLocal8Bit());
    benchmark::Initialize(&argc, argv);
    if (argc == 2 && argv[1][0] != '-') {
        navkiln::bench::addMovingAiBenchmark(QString::fromLocal8Bit(argv[--argc]));
    }
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
}
