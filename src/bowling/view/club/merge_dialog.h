#pragma once

#include "bowling/store/history.h"

#include <QDialog>

#include <memory>

namespace gamenight::bowling {

namespace Ui {
class MergeDialog;
}

class ClubDocument;

/// Joins two spellings of one bowler.
class MergeDialog : public QDialog
{
    Q_OBJECT

public:
    /// Either of the two may be zero, for the user to choose.
    MergeDialog(ClubDocument &club, const std::vector<BowlerActivity> &bowlers, RecordId dropped, RecordId kept,
                QWidget *parent);
    ~MergeDialog() override;

    void accept() override;

private:
    std::unique_ptr<Ui::MergeDialog> m_ui;
    ClubDocument &m_club;
};

} // namespace gamenight::bowling
