#include "model/items/job_runner.h"

#include <QCoreApplication>
#include <unistd.h>

namespace ccm {

void JobRunner::start(Work work)
{
    abandon();
    const Deliver deliver = [this, number = m_current](std::function<void()> result) {
        const std::scoped_lock lock(m_mutex);
        m_results.emplace_back(number, std::move(result));
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
    };
    auto &job = m_jobs.emplace_back();
    job.thread = std::jthread([&job, deliver, work = std::move(work)](const std::stop_token &stop) mutable {
        // On Linux this holds for the one thread and those that it starts. The window must not wait for a core.
        std::ignore = ::nice(5);
        std::exchange(work, {})(stop, deliver);
        job.isFinished = true;
    });
}

void JobRunner::customEvent(QEvent * /*event*/)
{
    std::unique_lock lock(m_mutex);
    const auto [number, result] = std::move(m_results.front());
    m_results.pop_front();
    lock.unlock();
    if (number == m_current)
        result();
}

void JobRunner::requestStop()
{
    for (auto &job : m_jobs)
        job.thread.request_stop();
}

void JobRunner::abandon()
{
    ++m_current;
    requestStop();
    m_jobs.remove_if([](const Job &job) { return job.isFinished.load(); });
}

} // namespace ccm
