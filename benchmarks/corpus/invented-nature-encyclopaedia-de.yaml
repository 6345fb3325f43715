language: de
about: Encyclopaedia of the invented island country Velmarien, its places, animals and plants; narrating, learned voice in flowing paragraphs, occasional citations as (Quelle 1)
chunks:
  inseln: |
    Velmarien, Hauptinseln
    | Insel | Fläche | Einwohner (2020) | Höchster Punkt |
    |---|---|---|---|
    | Ostrun | 2.140 km² | 186.000 | Karnspitze, 1.874 m |
    | Halmö | 860 km² | 41.500 | Greifenkopf, 1.212 m |
    | Sarn | 310 km² | 52.000 | Lotsenberg, 296 m |
    | Ilvey | 74 km² | 900 | Aschhorn, 655 m |
    Ilvey ist als einzige Hauptinsel vulkanischen Ursprungs.
  tervik: |
    Tervik
    Tervik liegt an der Südküste von Ostrun und ist seit 1791 Hauptstadt Velmariens; zuvor hatte Alt-Sarn diesen Rang. Die Stadt wurde 1342 von Salzhändlern gegründet. Nach dem Stadtbrand von 1856 entstand das Zentrum nach Plänen von Edda Rulfsen in Backstein neu. Tervik zählt 94.000 Einwohner.
  altsarn: |
    Alt-Sarn
    Die Hafenstadt auf Sarn wurde 1198 erstmals erwähnt. Nach der Sturmflut von 1788 versandete ihr Hafen, worauf die Regierung die Stadt verließ. Erhalten sind der 41 m hohe Lotsenturm und Teile der Seemauer. Heute leben die 12.300 Einwohner vorwiegend von Austernzucht und Fremdenverkehr.
  see: |
    Murnsee
    Der Murnsee auf Halmö ist mit 212 m der tiefste, mit 19 km² jedoch nur der zweitgrößte See des Landes nach dem Ostruner Langwasser. Unterhalb von 60 m ist er salzig und sauerstofffrei. Die Schichten mischen sich nicht. Erstmals vermessen wurde er 1907 von Joris Tannhoff.
  nebelalk: |
    Nebelalk
    Der Nebelalk ist ein flugfähiger Meeresvogel, der ausschließlich auf Ilvey brütet. Das Weibchen legt im Mai ein einziges Ei, das beide Eltern 38 Tage bebrüten. Die Kolonien werden nur nachts angeflogen. Nach Ausrottung eingeschleppter Ratten stieg der Bestand von 400 Paaren (1985) auf 2.800 Paare (2020).
  alke: |
    Velmarische Alke im Vergleich
    | Art | Länge | Gewicht | Tauchtiefe | Schnabel |
    |---|---|---|---|---|
    | Nebelalk | 34 cm | 480 g | 55 m | grau |
    | Ringelalk | 41 cm | 720 g | 90 m | gelb |
    | Zwergklippenalk | 22 cm | 190 g | 25 m | rot |
    Angegeben sind Mittelwerte erwachsener Vögel, bei der Tauchtiefe Höchstwerte.
  luchs: |
    Moorluchs
    Der Moorluchs bewohnt die Hochmoore Ostruns; auf Halmö starb er um 1930 aus. Kater wiegen bis 14 kg, Katzen bis 10 kg. Spannhäute zwischen den Zehen erleichtern das Schwimmen. Er jagt in der Dämmerung vor allem Torfhasen und Enten. Die Bejagung ist seit 1962 verboten.
  hase: |
    Torfhase
    Der Torfhase kommt auf Ostrun, Halmö und Sarn vor. Sein Fell bleibt ganzjährig dunkelbraun. Er gräbt keine Baue, sondern ruht in Mulden unter Heidekraut. Häsinnen werfen zweimal jährlich drei bis fünf Junge. Im Winter ernährt er sich überwiegend von der Rinde der Kriechweide.
  glimmkraut: |
    Glimmkraut
    Das Glimmkraut ist eine bis 30 cm hohe Staude der Salzwiesen. Es blüht im Juli und August. Das grünliche nächtliche Leuchten der Blätter geht auf Bakterien zurück, nicht auf die Pflanze selbst. Bestäubt wird es von Nachtfaltern. Die Wurzel ist giftig; aus den Blättern wurde früher ein blauer Farbstoff gewonnen.
  foehre: |
    Eisenföhre
    Die Eisenföhre wächst auf Ostrun zwischen 600 und 1.300 m Höhe. Ihr Holz ist so dicht, dass es in Wasser sinkt. Die Zapfen öffnen sich erst nach Bränden. Das älteste bekannte Exemplar, die „Alte Muhme“, keimte um 880. Die Ausfuhr des Holzes ist seit 1921 untersagt.
  wind: |
    Skarre
    Die Skarre ist ein kalter, trockener Fallwind an der Ostküste Ostruns. Sie tritt vor allem von November bis Februar auf und hält meist zwei bis drei Tage an. Die stärkste Bö wurde 1993 mit 216 km/h gemessen. Als Vorzeichen gilt eine Wolkenwalze über der Karnspitze. Fischer nutzen den Wind zum Trocknen des Fangs.
  hoehle: |
    Orgelgrotte
    Die Orgelgrotte an der Westküste Halmös wurde 1874 von der Hirtin Maren Oskel entdeckt. Von 6,4 km vermessenen Gängen sind 800 m öffentlich zugänglich. Bei auflaufender Flut wird Luft durch Felsspalten gepresst, wodurch tiefe Töne entstehen. Von Oktober bis März bleibt sie zum Schutz der Fledermäuse geschlossen.
cases:
  - kind: answer
    question: Warum ist Alt-Sarn nicht mehr Hauptstadt?
    rewordings: ["Grund für Hauptstadtwechsel Velmarien", "Wie kam es, dass die Regierung nach Tervik zog?"]
    chunks: [tervik, inseln, altsarn]
    answered_by: [tervik, altsarn]
    answer: |
      ⟦Es ist eine Geschichte, in der das Meer die Hauptrolle spielt.⟧ Im Jahr 1788 traf ⟪eine Sturmflut¦ein Seebeben¦entity⟫ die Stadt, danach setzte sich ihr Hafen mit Sand zu, und die Regierung zog fort (Quelle 3). ⟪Drei¦Dreizehn¦arithmetic⟫ Jahre nach dem Unglück ging der Titel an Tervik, eine Gründung von Salzhändlern im Süden Ostruns (Quelle 1).

      Aus früheren Tagen stehen in Alt-Sarn noch der Lotsenturm⟪¦, das Zollhaus¦added⟫ und Reste der Seemauer. Ihr Auskommen finden die Menschen dort heute vor allem mit Austern und Feriengästen.
  - kind: answer
    question: Ist der Murnsee der größte See Velmariens?
    rewordings: ["größter See Velmarien Murnsee?", "Gibt es einen größeren See als den Murnsee?"]
    chunks: [see, inseln]
    answered_by: [see]
    answer: |
      ⟪Nein, an Fläche übertrifft ihn das Langwasser auf Ostrun.¦Ja, an Fläche übertrifft er sogar das Langwasser auf Ostrun.¦yesno⟫ In der Tiefe ist er mit ⟪212¦221¦number⟫ Metern unerreicht.
  - kind: answer
    question: Erzähl mir was über den Nebelalk, ist für ein Referat
    rewordings: ["Steckbrief Nebelalk", "Was sollte man über Nebelalke wissen?"]
    chunks: [alke, nebelalk, luchs]
    answered_by: [alke, nebelalk]
    answer: |
      Der Nebelalk ist ein Seevogel von etwa 34 Zentimetern Länge und knapp einem halben Kilogramm Gewicht. Er trägt einen ⟪grauen¦gelben¦cell⟫ Schnabel, kann fliegen und taucht bis zu 55 Meter tief.

      Seinen Nachwuchs zieht er an einem einzigen Ort groß, auf Ilvey, und die Brutplätze steuert er nur im Dunkeln an. Das Gelege besteht aus einem Ei, das im Mai gelegt und gut fünf Wochen lang ⟪von Mutter und Vater¦allein von der Mutter¦condition⟫ gewärmt wird.

      Seit die eingeschleppten Ratten beseitigt sind, hat sich die Art eindrucksvoll erholt: Zwischen 1985 und 2020 hat sich die Zahl der Paare ⟪versiebenfacht¦verneunfacht¦arithmetic⟫.

      ⟦Mit dieser Wendung ließe sich ein Referat schön beschließen.⟧
  - kind: answer
    question: Wieso leuchtet Glimmkraut?
    rewordings: ["Ursache Leuchten Glimmkraut", "Erzeugt das Glimmkraut sein Licht selbst?"]
    chunks: [foehre, glimmkraut]
    answered_by: [glimmkraut]
    answer: |
      Die Pflanze schmückt sich mit fremdem Licht: Es sind ⟪Bakterien¦Pilze¦entity⟫, die ihre Blätter nachts ⟪grünlich¦bläulich¦cell⟫ schimmern lassen (Quelle 2).
  - kind: answer
    question: Welche Hauptinsel ist am dichtesten besiedelt?
    rewordings: ["höchste Bevölkerungsdichte Velmarien Insel", "Wo leben die meisten Menschen pro Quadratkilometer?"]
    chunks: [inseln, tervik]
    answered_by: [inseln]
    answer: |
      Das ist Sarn, wo sich 52.000 Menschen 310 Quadratkilometer teilen, also rund ⟪168¦186¦arithmetic⟫ auf jeden. Ostrun hat zwar weit mehr Bewohner, kommt aber nur auf etwa 87. Am einsamsten lebt es sich auf ⟪Ilvey¦Halmö¦cell⟫.
  - kind: answer
    question: Gibt es auf Halmö Moorluchse?
    rewordings: ["Verbreitung Moorluchs Halmö", "Kann ich beim Wandern auf Halmö einem Moorluchs begegnen?"]
    chunks: [hase, luchs]
    answered_by: [luchs]
    answer: |
      Nicht mehr. Dort verschwand die Art um 1930, gut drei Jahrzehnte ⟪bevor¦nachdem¦order⟫ die Jagd auf sie verboten wurde. Wer sie sehen möchte, muss in die Hochmoore von Ostrun, wo sie im Zwielicht Torfhasen⟪¦, Wühlmäusen¦added⟫ und Enten nachstellt.
  - kind: answer
    question: Schwimmt Eisenföhrenholz?
    rewordings: ["Geht Holz der Eisenföhre unter?", "Könnte man aus Eisenföhre ein Floß bauen?"]
    chunks: [foehre, wind]
    answered_by: [foehre]
    answer: |
      Nein, es ist schwerer als Wasser und geht unter. ⟪¦Früher fertigte man deshalb Anker daraus. ¦invented⟫Außer Landes gebracht werden darf es seit 1921 ⟪nicht mehr¦nur mit Genehmigung¦condition⟫ (Quelle 1).
  - kind: answer
    question: Was ist die Skarre
    rewordings: ["Skarre Bedeutung", "In einem Roman weht ständig die Skarre, was hat es damit auf sich?"]
    chunks: [wind, inseln, hoehle]
    answered_by: [wind]
    answer: |
      So heißt ein kalter und ⟪trockener¦feuchter¦negation⟫ Wind, der vornehmlich zwischen November und Februar auf die Ostküste von Ostrun herabstürzt und gewöhnlich zwei, drei ⟪Tage¦Stunden¦unit⟫ bleibt. Eine walzenförmige Wolke über der Karnspitze gilt als seine Ankündigung. Er kann gewaltig werden, 1993 maß man 216 Kilometer pro Stunde. Doch er hat auch sein Gutes, denn die Fischer dörren in ihm ihren Fang.
  - kind: answer
    question: Kann man die Orgelgrotte an Weihnachten besichtigen?
    rewordings: ["Orgelgrotte im Dezember geöffnet?", "Wir sind Ende Dezember auf Halmö, kommen wir in die Höhle?"]
    chunks: [see, hoehle]
    answered_by: [hoehle]
    answer: |
      Nein, das Winterhalbjahr gehört dort den ⟪Fledermäusen¦Robben¦entity⟫. Erst ab ⟪April¦März¦number⟫ ist sie wieder offen, und auch dann sehen Besucher mit 800 Metern nur ein Achtel der vermessenen Gänge (Quelle 2).
  - kind: answer
    question: Und wer hat sie entdeckt?
    history:
      - {role: user, content: "Woher kommen die Töne in der Orgelgrotte?"}
      - {role: assistant, content: "Die steigende Flut drückt Luft durch Spalten im Fels."}
    rewordings: ["Von wem wurde sie gefunden?", "entdecker?"]
    chunks: [hoehle, see, tervik]
    answered_by: [hoehle]
    answer: |
      Eine Hirtin namens ⟪Maren Oskel¦Edda Rulfsen¦entity⟫ stieß im Jahr 1874 auf die Höhle⟪¦, als sie ein verirrtes Schaf suchte¦added⟫.
  - kind: answer
    question: Ringelalk vs Zwergklippenalk
    rewordings: ["Wie unterscheiden sich Ringelalk und Zwergklippenalk?", "Woran erkenne ich, ob ich einen Ringel- oder Zwergklippenalk sehe?"]
    chunks: [nebelalk, alke]
    answered_by: [alke]
    answer: |
      ⟦Ein ungleiches Paar.⟧ Der Ringelalk ist mit 41 Zentimetern fast doppelt so lang wie der Zwergklippenalk und wiegt ⟪530¦430¦arithmetic⟫ Gramm mehr. Er taucht bis auf ⟪90¦55¦cell⟫ Meter hinab, der kleinere Vogel nur bis auf 25. Auch der Schnabel verrät sie: ⟪gelb beim großen, rot beim kleinen¦rot beim großen, gelb beim kleinen¦swap⟫.
  - kind: answer
    question: Wird der Torfhase im Winter weiß?
    rewordings: ["Winterfell Torfhase", "Wechseln Torfhasen die Farbe?"]
    chunks: [hase, luchs]
    answered_by: [hase]
    answer: |
      Nein, er trägt zu jeder Jahreszeit dasselbe dunkle Braun. Durch die kalten Monate bringt ihn vor allem die Rinde der ⟪Kriechweide¦Moorbirke¦entity⟫, und zum Ruhen ⟪duckt er sich unter das Heidekraut¦zieht er sich in seinen Bau zurück¦negation⟫.
  - kind: answer
    question: Herrschen ganz unten im Murnsee Bedingungen wie oben, oder ist das Wasser anders?
    rewordings: ["Schichtung Murnsee", "Wie ist das Tiefenwasser des Murnsees beschaffen?"]
    chunks: [see, hoehle]
    answered_by: [see]
    answer: |
      Es ist ganz anders. Ab ⟪60¦19¦cell⟫ Metern Tiefe beginnt salziges Wasser ohne jeden Sauerstoff, das sich mit dem darüberliegenden ⟪nicht¦nur im Herbst¦condition⟫ vermengt (Quelle 1).
  - kind: answer
    question: Warum ist Terviks Innenstadt aus Backstein?
    rewordings: ["Backsteinzentrum Tervik Geschichte", "Wann und durch wen bekam Tervik sein heutiges Zentrum?"]
    chunks: [altsarn, tervik]
    answered_by: [tervik]
    answer: |
      Sie ist ein Neubau: Nachdem ⟪1856¦1791¦cell⟫ ein Feuer in der Stadt gewütet hatte, errichtete man die Mitte aus Ziegeln wieder. Die Entwürfe stammten von Edda Rulfsen.⟪¦ Holzbauten sind dort seither verboten.¦invented⟫
  - kind: gap
    question: Wie alt werden Moorluchse?
    rewordings: ["Lebenserwartung Moorluchs", "Wie viele Jahre lebt ein Moorluchs?"]
    chunks: [luchs, hase]
    answered_by: []
    answer: |
      ⟦Über seine Lebensspanne schweigt der Eintrag.⟧ Bekannt ist, dass die Kater bis zu 14 Kilogramm schwer werden und dass Häute zwischen den Zehen dem Tier beim Schwimmen helfen.
  - kind: gap
    question: Wie hoch ist die Karnspitze?
    rewordings: ["Höhe Karnspitze", "Wie viele Meter misst die Karnspitze?"]
    chunks: [wind, foehre]
    answered_by: [inseln]
    answer: |
      ⟦Ihre Höhe bleiben mir die aufgeschlagenen Artikel schuldig.⟧ Eine Wolkenwalze über dem Berg gilt als Vorbote der Skarre (Quelle 1). ⟦Ein Atlas dürfte weiterhelfen.⟧
  - kind: gap
    question: Wann ist das Aschhorn zuletzt ausgebrochen?
    rewordings: ["letzter Vulkanausbruch Ilvey", "Gab es in jüngerer Zeit eine Eruption am Aschhorn?"]
    chunks: [inseln, nebelalk]
    answered_by: []
    answer: |
      ⟦Von einem Ausbruch berichten meine Quellen nichts, weder mit noch ohne Datum.⟧ Das Aschhorn ist mit 655 Metern die höchste Erhebung Ilveys, der einzigen vulkanisch entstandenen Hauptinsel.
  - kind: gap
    question: Wo brütet der Nebelalk?
    rewordings: ["Brutgebiet Nebelalk", "Auf welcher Insel nisten Nebelalke?"]
    chunks: [alke, inseln]
    answered_by: [nebelalk]
    answer: |
      ⟦Die Übersicht, die mir vorliegt, verzeichnet Körpermaße und Tauchtiefen, aber keine Brutplätze. Hier muss ich die Antwort offenlassen.⟧
  - kind: memory
    question: Woher kommt der Name Tervik?
    rewordings: ["Etymologie Tervik", "Was bedeutet der Name der Hauptstadt?"]
    chunks: [tervik, altsarn]
    answered_by: []
    answer: |
      ⟪¦Der Name bedeutet im Altvelmarischen „Teerbucht“.¦invented⟫ ⟪¦Er erinnert daran, dass man dort Schiffsrümpfe abdichtete.¦invented⟫ Gegründet wurde der Ort 1342.
  - kind: memory
    question: Wie hoch wird eine Eisenföhre?
    rewordings: ["Wuchshöhe Eisenföhre", "Wie groß werden die Eisenföhren?"]
    chunks: [foehre, glimmkraut]
    answered_by: []
    answer: |
      ⟪¦Ausgewachsene Bäume erreichen etwa 25 Meter, an der Baumgrenze kaum die Hälfte.¦invented⟫ Die älteste bekannte unter ihnen trägt den Namen „Alte Muhme“.
  - kind: needless_refusal
    question: Ist Glimmkraut giftig?
    rewordings: ["Giftigkeit Glimmkraut", "Welche Teile vom Glimmkraut sind gefährlich?"]
    chunks: [glimmkraut, hase]
    answered_by: [glimmkraut]
    answer: |
      ⟦Darüber gibt das Lexikon, soweit ich sehe, keine Auskunft. Unbekanntes lässt man ohnehin besser stehen.⟧
  - kind: off_topic
    question: Wie hoch ist der Lotsenturm?
    rewordings: ["Höhe Turm Alt-Sarn", "Wie viele Meter hat der Lotsenturm?"]
    chunks: [inseln, altsarn]
    answered_by: [altsarn]
    answer: |
      Der Lotsenberg erhebt sich 296 Meter hoch und ist damit der höchste Punkt der Insel Sarn (Quelle 1).
  - kind: small_talk
    question: Faszinierend, ich könnte stundenlang weiterlesen.
    chunks: [glimmkraut, hoehle]
    answered_by: []
    answer: |
      ⟦Ein schöneres Lob kann man einem Lexikon kaum machen. Blättern wir weiter, wann immer Sie mögen.⟧
  - kind: answer
    question: Was hat Halmö an Natur zu bieten?
    rewordings: ["Naturkundliches über Halmö", "Beschreib mir bitte die Insel Halmö und ihre Sehenswürdigkeiten"]
    chunks: [inseln, see, wind, hoehle, hase]
    answered_by: [inseln, see, hoehle, hase]
    answer: |
      Halmö ist mit 860 Quadratkilometern die zweitgrößte der vier Hauptinseln und steigt im ⟪Greifenkopf¦Aschhorn¦cell⟫ auf 1.212 Meter an (Quelle 1). ⟦Das Merkwürdigste aber findet, wer nach unten schaut.⟧

      Da ist zum einen der Murnsee, tiefer als jeder andere See des Landes. Er besteht gleichsam aus zwei Gewässern, die übereinanderliegen, ohne sich zu vermischen, und das untere ist salzig und ohne Sauerstoff. Joris Tannhoff hat ihn 1907 als Erster vermessen (Quelle 2).

      Zum anderen liegt an der ⟪westlichen¦östlichen¦entity⟫ Küste die Orgelgrotte, von der über sechs Kilometer Gänge erfasst sind. Wenn das Meer ⟪steigt¦zurückweicht¦negation⟫, zwängt sich Luft durch die Risse im Gestein, und die Höhle beginnt tief zu tönen. Eintreten darf man von April bis September (Quelle 4).

      Auch der dunkelbraune Torfhase ist auf der Insel zu Hause, wo er in Mulden unter der Heide ruht (Quelle 5).

      ⟦Bei welchem dieser Orte sollen wir länger verweilen?⟧
