//! Long work whose loss can be noticed, so that Play never waits for an answer that will not come.

use crate::base::job::Job;
use crate::studio::reply::Reply;
use crate::studio::running::Running;

/// Cancels the job when it is dropped, unless the work has given its answer.
struct Unanswered(Option<Job>);

impl Unanswered {
    fn answer(mut self) {
        self.0 = None;
    }
}

impl Drop for Unanswered {
    fn drop(&mut self) {
        if let Some(job) = &self.0 {
            job.cancel();
        }
    }
}

/// Like [`Reply::work`]. If the host refuses or drops the work, or it ends with no answer, the job counts as cancelled.
pub fn start<M: 'static, F>(running: &Running, work: impl FnOnce(Job) -> F + Send + 'static) -> Reply<M>
where
    F: Future<Output = Option<M>> + 'static,
{
    let unanswered = Unanswered(Some(running.job.clone()));
    Reply::work(&running.job, move |job| async move {
        let message = work(job).await?;
        unanswered.answer();
        Some(message)
    })
}
