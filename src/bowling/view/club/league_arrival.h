#pragma once

#include "bowling/store/import/league_delivery.h"
#include "common/model/job.h"

namespace gamenight::bowling {

class ClubDocument;

/// Brings a whole league's file into the club on another thread, as a step that can be undone. It asks if the club has
/// games of that league that the file lacks or has otherwise.
class LeagueArrival : public QObject
{
    Q_OBJECT

public:
    /// It deletes itself when it has ended.
    LeagueArrival(ClubDocument &club, LeagueDelivery file, QWidget *parent);

signals:
    void arrived();

private:
    void start(const HandOverChoices &choices);
    void ask(const HandOverOutcome &outcome);

    ClubDocument &m_club;
    LeagueDelivery m_file;
    QWidget *m_parent;
    Job m_job;
};

} // namespace gamenight::bowling
