#pragma once

#include "bowling/store/records.h"

#include <QDialog>

#include <memory>

namespace gamenight::bowling {

namespace Ui {
class GameDialog;
}

class ClubDocument;
class DetailsFields;

/// Corrects a game or, given none, adds totals for one bowler after another until it is closed.
class GameDialog : public QDialog
{
    Q_OBJECT

public:
    GameDialog(ClubDocument &club, const std::optional<GameRecord> &game, QWidget *parent);
    ~GameDialog() override;

    void accept() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void setUpForAdding();
    void setUpForCorrecting();
    void setUpDetails();
    void offerLastDetails();
    void followFrames();
    [[nodiscard]] GameRecord described() const;
    void addScores();

    std::unique_ptr<Ui::GameDialog> m_ui;
    std::unique_ptr<DetailsFields> m_details;
    ClubDocument &m_club;
    /// Without an id when adding.
    GameRecord m_game;
};

} // namespace gamenight::bowling
