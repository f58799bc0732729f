#pragma once

#include "tests/bench/timing.h"

#include <QObject>
#include <atomic>
#include <thread>

namespace ccm {

/// Sends the GUI thread a call every 2 ms, as input would arrive, and notes how long the calls wait.
class Heartbeat {
public:
    struct Longest {
        double wait = 0;
        /// How late the sender itself woke. That much is the machine's doing.
        double lateness = 0;
    };

    Longest longest() const { return {m_wait, m_lateness}; }

private:
    void beat(const std::stop_token &stop)
    {
        constexpr std::chrono::duration<double> pause(0.002);
        while (!stop.stop_requested()) {
            const double slept = secondsFor([&] { std::this_thread::sleep_for(pause); });
            m_lateness = std::max(m_lateness.load(), slept - pause.count());
            QMetaObject::invokeMethod(
                &m_receiver,
                [this, sent = std::chrono::steady_clock::now()] {
                    m_wait = std::max(m_wait,
                                      std::chrono::duration<double>(std::chrono::steady_clock::now() - sent).count());
                },
                Qt::QueuedConnection);
        }
    }

    QObject m_receiver;
    double m_wait = 0;
    std::atomic<double> m_lateness = 0;
    std::jthread m_sender{[this](const std::stop_token &stop) { beat(stop); }};
};

} // namespace ccm
