#pragma once

#include "character/model/entry.h"

#include <QListWidget>

namespace gamenight::character {

/// Classes, species or backgrounds as cards that fill the width: what each is good at, how hard it is, and its scores.
class CardList : public QListWidget
{
    Q_OBJECT

public:
    struct Face
    {
        /// Empty for the card that adds one's own.
        QString id;
        QString name;
        QString text;
        /// Under the text, in the accent.
        QString foot = {};
        Difficulty difficulty = Difficulty::Unrated;
        /// Otherwise it has a seal with its initial.
        bool hasEmblem = false;
    };

    explicit CardList(QWidget *parent = nullptr);

    void setFaces(const QList<Face> &faces);
    [[nodiscard]] const Face &faceAt(int row) const { return m_faces.at(row); }
    /// In lines of text.
    static constexpr int cardHeight = 8;
    [[nodiscard]] static QString difficultyName(Difficulty difficulty);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QList<Face> m_faces;
};

} // namespace gamenight::character
