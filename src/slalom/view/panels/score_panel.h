#pragma once

#include "slalom/model/replay.h"

#include <QFrame>

#include <memory>

namespace gamenight::slalom {

class SlalomDocument;
namespace Ui {
class ScorePanel;
}

/// The level's high scores, or a party's standings.
class ScorePanel : public QFrame
{
    Q_OBJECT

public:
    ScorePanel(SlalomDocument &document, QWidget *parent);
    ~ScorePanel() override;

signals:
    /// The player has finished with the panel, and the keys can go back to the game.
    void used();

private:
    struct Row
    {
        QString place;
        QString name;
        std::optional<Result> result;
        QString note;

        friend bool operator==(const Row &, const Row &) = default;
    };

    void refresh();
    [[nodiscard]] std::vector<Row> rows() const;
    void fill(const std::vector<Row> &rows);
    /// Passes the selected row's run, or else the best, to the document.
    void useSelected(void (SlalomDocument::*use)(const Replay &));

    SlalomDocument &m_document;
    std::unique_ptr<Ui::ScorePanel> m_ui;
    std::vector<Row> m_shown;
};

} // namespace gamenight::slalom
