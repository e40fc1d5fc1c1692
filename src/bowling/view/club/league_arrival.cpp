#include "bowling/view/club/league_arrival.h"

#include "bowling/view/club/club_document.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"

#include <QMessageBox>
#include <QPushButton>

namespace gamenight::bowling {

LeagueArrival::LeagueArrival(ClubDocument &club, LeagueDelivery file, QWidget *parent)
    : QObject(parent)
    , m_club(club)
    , m_file(std::move(file))
    , m_parent(parent)
{
    start({});
}

void LeagueArrival::start(const HandOverChoices &choices)
{
    using Done = std::pair<HandOverOutcome, ClubChange>;
    m_job.start(
        [file = m_file, choices, context = m_club.context()](const JobControl &) {
            Done done;
            done.first = file.takeIn(context, choices, &done.second);
            return done;
        },
        [this, isAnswered = choices.fileWins.has_value()](JobResult<Done> result) {
            if (result.value && result.value->first.conflicts > 0 && !isAnswered) {
                ask(result.value->first);
                return;
            }
            if (result.value) {
                m_club.offerUndo(tr("Import"), LeagueDelivery::describe(result.value->first),
                                 std::move(result.value->second));
                emit arrived();
            } else {
                showError(m_parent, result.error);
            }
            deleteLater();
        });
}

void LeagueArrival::ask(const HandOverOutcome &outcome)
{
    auto *box = new QMessageBox(QMessageBox::Question, tr("Import"), LeagueDelivery::describeConflicts(outcome),
                                QMessageBox::Cancel, m_parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QPushButton *follow = box->addButton(tr("&Follow the file"), QMessageBox::AcceptRole);
    QPushButton *keep = box->addButton(tr("&Keep the club's games"), QMessageBox::AcceptRole);
    follow->setObjectName(u"followFile"_s);
    box->setDefaultButton(keep);
    connect(box, &QDialog::finished, this, [this, box, follow, keep] {
        if (box->clickedButton() == follow || box->clickedButton() == keep) {
            start({.fileWins = box->clickedButton() == follow});
        } else {
            deleteLater();
        }
    });
    box->open();
}

} // namespace gamenight::bowling
