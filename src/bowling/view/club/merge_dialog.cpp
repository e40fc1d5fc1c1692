#include "bowling/view/club/merge_dialog.h"

#include "bowling/view/club/club_document.h"
#include "bowling/view/club/club_widgets.h"
#include "common/view/dialog_heading.h"
#include "ui_merge_dialog.h"

#include <QPushButton>

namespace gamenight::bowling {

MergeDialog::MergeDialog(ClubDocument &club, const std::vector<BowlerActivity> &bowlers, RecordId dropped,
                         RecordId kept, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::MergeDialog>())
    , m_club(club)
{
    m_ui->setupUi(this);
    addHeading(*this, "people");
    fitToTexts(*m_ui->dialogLayout);
    QPushButton *merge = m_ui->buttons->button(QDialogButtonBox::Ok);
    merge->setText(tr("Merge"));

    for (const auto &[box, chosen] : {std::pair(m_ui->dropped, dropped), std::pair(m_ui->kept, kept)}) {
        box->setPlaceholderText(tr("Choose a bowler"));
        for (const BowlerActivity &entry : bowlers) {
            box->addItem(tr("%1 (%Ln game(s))", nullptr, entry.finishedGames).arg(entry.bowler.name), entry.bowler.id);
        }
        box->setCurrentIndex(box->findData(chosen));
    }
    (dropped != 0 ? m_ui->kept : m_ui->dropped)->setFocus();
}

MergeDialog::~MergeDialog() = default;

void MergeDialog::accept()
{
    const auto merge = [this](ClubStore &club) {
        club.mergeBowlers(m_ui->dropped->currentData().toLongLong(), m_ui->kept->currentData().toLongLong());
    };
    if (m_ui->errorLabel->attempt(
            [&] { m_club.remove(tr("Merge bowlers"), tr("The two bowlers are now one."), merge); })) {
        QDialog::accept();
    }
}

} // namespace gamenight::bowling
